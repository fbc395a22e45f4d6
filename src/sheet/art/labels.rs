//! Places the names of the points so that they touch no line and no counter.

use kurbo::{Point, Rect, Vec2};

use crate::board::Board;
use crate::board::geometry::{Stroke, TOLERANCE, bearing};
use crate::display::Frame;
use crate::error::Result;
use crate::layout::{Emphasis, Typesetter};

/// The board as it is drawn: what labels must keep clear of.
pub struct Obstacles<'a> {
    pub strokes: &'a [Stroke],
    pub points: &'a [Point],
    /// How far a counter reaches from each point, or the pool there.
    pub reaches: &'a [f64],
    pub bounds: Rect,
    /// Whether labels should stay within `bounds` if they can, since the board cannot shrink for them.
    pub is_tight: bool,
}

/// Each label, and the rectangle that it takes.
pub fn place(
    board: &Board,
    obstacles: &Obstacles<'_>,
    typesetter: &Typesetter,
    size: f64,
) -> Result<Vec<(Rect, Frame)>> {
    let label = |text: &str| typesetter.label(text, size, Emphasis::default());
    let mut placed: Vec<(Rect, Frame)> = Vec::new();
    if let Some([columns, rows]) = coordinates(board) {
        let gap = 0.4 * size;
        for (letter, point) in columns {
            let label = label(letter)?;
            let centre =
                (obstacles.points[point].x, obstacles.bounds.y1 + gap + label.size.height / 2.0);
            placed.push((Rect::from_center_size(centre, label.size), label));
        }
        for (number, point) in rows {
            let label = label(number)?;
            let centre =
                (obstacles.bounds.x0 - gap - label.size.width / 2.0, obstacles.points[point].y);
            placed.push((Rect::from_center_size(centre, label.size), label));
        }
        let is_apart = |(index, (rect, _)): (usize, &(Rect, Frame))| {
            placed[..index].iter().all(|(other, _)| !other.overlaps(rect.inflate(0.5, 0.5)))
        };
        if placed.iter().enumerate().all(is_apart) {
            return Ok(placed);
        }
        placed.clear();
    }
    for (index, point) in board.points.iter().enumerate() {
        let label = label(&point.name)?;
        placed.push((beside(index, &label, obstacles, &placed), label));
    }
    Ok(placed)
}

/// If every name is a column's letter and a row's number: each of those, with one of its points.
fn coordinates(board: &Board) -> Option<[Vec<(&str, usize)>; 2]> {
    let mut axes = [Vec::new(), Vec::new()];
    for (index, point) in board.points.iter().enumerate() {
        let (letter, number) = point.name.split_at_checked(1)?;
        if !letter.chars().all(char::is_alphabetic) || number.parse::<u8>().is_err() {
            return None;
        }
        for (axis, part) in [letter, number].into_iter().enumerate() {
            let along =
                |index: usize| <[f64; 2]>::from(<(f64, f64)>::from(board.points[index].at))[axis];
            let is_level =
                |&(_, other): &(&str, usize)| (along(other) - along(index)).abs() < TOLERANCE;
            if axes[axis].iter().any(|known| is_level(known) != (known.0 == part)) {
                return None;
            }
            if !axes[axis].iter().any(is_level) {
                axes[axis].push((part, index));
            }
        }
    }
    Some(axes)
}

/// The nearest clear place beside a point, leaning away from the middle of the board.
fn beside(
    index: usize,
    label: &Frame,
    obstacles: &Obstacles<'_>,
    placed: &[(Rect, Frame)],
) -> Rect {
    const DIRECTIONS: u32 = 32;
    let (point, gap) = (obstacles.points[index], 0.22 * label.size.height);
    let outward = point - obstacles.bounds.center();
    let outward = if outward.hypot() > 1.0 { outward.normalize() } else { Vec2::new(0.6, -0.8) };
    let distance_to = |rect: Rect, other: Point| {
        other.distance(Point::new(other.x.clamp(rect.x0, rect.x1), other.y.clamp(rect.y0, rect.y1)))
    };
    let clearance = |rect: Rect| {
        let probes = (0..9).map(|step| {
            Point::new(
                rect.x0 + rect.width() * f64::from(step % 3) / 2.0,
                rect.y0 + rect.height() * f64::from(step / 3) / 2.0,
            )
        });
        let strokes = obstacles
            .strokes
            .iter()
            .flat_map(|stroke| probes.clone().map(|probe| stroke.distance_to(probe) - 1.0));
        let counters = obstacles
            .points
            .iter()
            .zip(obstacles.reaches)
            .map(|(&other, reach)| distance_to(rect, other) - reach);
        let labels = placed
            .iter()
            .filter(|(other, _)| other.overlaps(rect.inflate(gap, gap)))
            .map(|_| -10.0);
        let is_nearer =
            |&other: &Point| other.distance(rect.center()) < point.distance(rect.center()) - 0.01;
        strokes
            .chain(counters)
            .chain(labels)
            .chain(obstacles.points.iter().any(is_nearer).then_some(-5.0))
            .fold(f64::MAX, f64::min)
    };
    let mut best = (f64::MIN, Rect::from_center_size(point, label.size));
    for step in 0..12 {
        let distance =
            obstacles.reaches[index] + label.size.height * (0.75 + 0.15 * f64::from(step));
        let candidates = (0..DIRECTIONS).map(|turn| {
            let direction = bearing(360.0 * f64::from(turn) / f64::from(DIRECTIONS));
            let rect = Rect::from_center_size(point + direction * distance, label.size);
            let clearance = clearance(rect);
            let is_tucked_in = obstacles.is_tight && obstacles.bounds.contains_rect(rect);
            (
                if clearance >= gap {
                    gap + 2.0 + direction.dot(outward) + if is_tucked_in { 2.0 } else { 0.0 }
                } else {
                    clearance
                },
                rect,
            )
        });
        best = candidates.fold(
            best,
            |best, candidate| if candidate.0 > best.0 + 1e-9 { candidate } else { best },
        );
        if best.0 >= gap && (!obstacles.is_tight || obstacles.bounds.contains_rect(best.1)) {
            break;
        }
    }
    best.1
}
