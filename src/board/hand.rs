//! What each kind of step does with ruler and compass.

use kurbo::{Circle, Line, Point};

use super::construct::{Action, Drawing, Mark, Purpose, Stage};
use super::geometry::{Stroke, TOLERANCE, bearing, bearing_of, centroid, crossing, foot, sides};
use super::step::{Measure, Name, Step};
use crate::error::{At, Fault, Spot};
use crate::limits;
use crate::spelling::suggest;

type Result<T> = std::result::Result<T, Fault>;

/// Carries out a step that is not a group.
pub fn draw(drawing: &mut Drawing<'_>, step: &At<Step>, purpose: Purpose) -> Result<Stage> {
    let first_mark = drawing.marks.len();
    let mut hand = Hand { drawing, purpose, spot: step.spot, strokes: Vec::new() };
    let action = hand.draw(step)?;
    let marks = hand.drawing.marks[first_mark..].iter().map(|mark| mark.at).collect();
    Ok(Stage { action, purpose, strokes: hand.strokes, marks })
}

struct Hand<'a, 'b> {
    drawing: &'a mut Drawing<'b>,
    purpose: Purpose,
    spot: Spot,
    strokes: Vec<Stroke>,
}

impl Hand<'_, '_> {
    fn draw(&mut self, step: &Step) -> Result<Action> {
        let measure = self.drawing.measure;
        let pt = |length: &Measure| measure(length.0).pt();
        match step {
            Step::Square { corners, side } => self.rectangle(corners, pt(side), pt(side)),
            Step::Rectangle { corners, width, height } => {
                self.rectangle(corners, pt(width), pt(height))
            }
            Step::Isosceles { apex, base: [left, right], width, height } => {
                let (x, y) = (pt(width) / 2.0, pt(height) / 2.0);
                self.shape([left, right, apex], &[(-x, y), (x, y), (0.0, -y)].map(Point::from))?;
                Ok(Action::Isosceles)
            }
            Step::Circle { centre, diameter } => self.circle(centre.as_ref(), pt(diameter) / 2.0),
            Step::Diameter { ends, angle, perpendicular_to, halving } => self.diameter(
                ends,
                angle.map(|angle| angle.0),
                perpendicular_to.as_ref(),
                halving.as_ref(),
            ),
            Step::Around { names, angle } => self.around(names, angle.map_or(0.0, |angle| angle.0)),
            Step::Divide { line, names } => {
                self.at_least(1, names)?;
                self.divide(vec![self.line(line)?], names)
            }
            Step::Midpoint { of, name } => {
                self.divide(vec![self.line(of)?], std::slice::from_ref(name))
            }
            Step::Midpoints { of, names } => {
                self.divide(sides(&self.corners(of, names)?).collect(), names)
            }
            Step::Altitude { from, to, foot: name } => {
                let from = self.find(from)?;
                let foot = foot(self.line(to)?, from);
                self.name(name, foot)?;
                self.rule(Line::new(from, foot))?;
                Ok(Action::Altitude)
            }
            Step::Crossing { of: [a, b], name } => {
                let parallel = || {
                    let [a, b] = [a, b].map(|[from, to]| format!("{}–{}", from.0, to.0));
                    self.spot.fault(
                        format!("the lines {a} and {b} are parallel, so they never cross"),
                        "choose two lines that meet",
                    )
                };
                let point = crossing(self.line(a)?, self.line(b)?).ok_or_else(parallel)?;
                self.name(name, point)?;
                Ok(Action::Crossing)
            }
            Step::Line(names) => {
                self.at_least(2, names)?;
                self.find_all(names)?
                    .windows(2)
                    .try_for_each(|ends| self.rule(Line::new(ends[0], ends[1])))?;
                Ok(Action::Lines)
            }
            Step::Lines(lines) => {
                self.at_least(1, lines)?;
                lines.iter().try_for_each(|ends| self.rule(self.line(ends)?))?;
                Ok(Action::Lines)
            }
            Step::Polygon(names) => {
                sides(&self.corners(names, names)?).try_for_each(|side| self.rule(side))?;
                Ok(Action::Polygon)
            }
            Step::Nested { of, names, scale } => {
                if !(0.01..=100.0).contains(&scale.0) {
                    return Err(scale
                        .spot
                        .fault("this scale is out of range", "a scale runs from 0.01 to 100"));
                }
                let corners = self.corners(of, names)?;
                let middle = centroid(&corners);
                self.shape(
                    names,
                    &corners.iter().map(|&corner| middle.lerp(corner, scale.0)).collect::<Vec<_>>(),
                )?;
                Ok(Action::Nested(corners))
            }
            Step::Pool { at, diameter } => {
                let pool = Circle::new(self.find(at)?, pt(diameter) / 2.0);
                self.drawing.pools.push(At { value: pool, spot: diameter.spot });
                self.strokes.push(Stroke::Round(pool));
                Ok(Action::Pool)
            }
            // `Drawing::follow` opens the groups.
            Step::RubOut | Step::Guide(_) | Step::InkOnly(_) | Step::PlayOnly(_) => {
                Ok(Action::RubOut)
            }
        }
    }

    fn rectangle(&mut self, names: &[Name], width: f64, height: f64) -> Result<Action> {
        let (x, y) = (width / 2.0, height / 2.0);
        self.shape(names, &[(-x, y), (x, y), (x, -y), (-x, -y)].map(Point::from))?;
        Ok(Action::Rectangle)
    }

    fn circle(&mut self, centre: Option<&Name>, radius: f64) -> Result<Action> {
        let known = centre.and_then(|name| self.find(name).ok());
        if let (Some(name), None) = (centre, known) {
            self.name(name, Point::ORIGIN)?;
        }
        let circle = Circle::new(known.unwrap_or(Point::ORIGIN), radius);
        self.drawing.circle = Some(circle);
        self.strokes.push(Stroke::Round(circle));
        Ok(Action::Circle)
    }

    fn diameter(
        &mut self,
        ends: &[Name; 2],
        angle: Option<f64>,
        perpendicular_to: Option<&[Name; 2]>,
        halving: Option<&[Name; 2]>,
    ) -> Result<Action> {
        let Circle { center, radius } = self.latest_circle()?;
        let (degrees, action) = match (angle, perpendicular_to, halving) {
            (angle, None, None) => (angle.unwrap_or(0.0), Action::Diameter),
            (None, Some(line), None) => {
                let line = self.line(line)?;
                (bearing_of(line.p0 - line.p1) + 90.0, Action::PerpendicularDiameter)
            }
            (None, None, Some(arc)) => {
                let chord = self.line(arc)?;
                let [from, to] = [chord.p0, chord.p1].map(|end| bearing_of(end - center));
                let sweep = (to - from + 360.0) % 360.0;
                (
                    from + if sweep > 180.001 { sweep - 360.0 } else { sweep } / 2.0,
                    Action::HalvingDiameters(vec![chord]),
                )
            }
            _ => {
                let hint = "keep one of `angle`, `perpendicular_to` and `halving`";
                return Err(self.spot.fault("this diameter is given two directions", hint));
            }
        };
        let reach = bearing(degrees) * radius;
        self.name(&ends[0], center + reach)?;
        self.name(&ends[1], center - reach)?;
        self.rule(Line::new(center + reach, center - reach))?;
        Ok(action)
    }

    fn around(&mut self, names: &[Name], first: f64) -> Result<Action> {
        self.at_least(2, names)?;
        let circle = self.latest_circle()?;
        for (index, name) in names.iter().enumerate() {
            let degrees = first + 360.0 * index as f64 / names.len() as f64;
            self.name(name, circle.center + bearing(degrees) * circle.radius)?;
        }
        Ok(Action::Around(circle))
    }

    /// Shares `names` out along `lines`, evenly spaced on each.
    fn divide(&mut self, lines: Vec<Line>, names: &[Name]) -> Result<Action> {
        let parts = names.len() / lines.len() + 1;
        for (line, names) in lines.iter().zip(names.chunks(parts - 1)) {
            for (index, name) in names.iter().enumerate() {
                self.name(name, line.p0.lerp(line.p1, (index + 1) as f64 / parts as f64))?;
            }
        }
        Ok(Action::Divide { lines, parts })
    }

    fn shape<'n>(
        &mut self,
        names: impl IntoIterator<Item = &'n Name>,
        corners: &[Point],
    ) -> Result<()> {
        names.into_iter().zip(corners).try_for_each(|(name, &corner)| self.name(name, corner))?;
        sides(corners).try_for_each(|side| self.rule(side))
    }

    fn rule(&mut self, line: Line) -> Result<()> {
        self.strokes.push(Stroke::Straight(self.proper(line)?));
        Ok(())
    }

    fn proper(&self, line: Line) -> Result<Line> {
        if line.length() < TOLERANCE {
            return Err(self.spot.fault(
                "this line starts and ends at the same place",
                "join two different points",
            ));
        }
        Ok(line)
    }

    fn name(&mut self, name: &Name, at: Point) -> Result<()> {
        let marks = &mut self.drawing.marks;
        let played = |mark: &&Mark| mark.purpose.is_played() && self.purpose.is_played();
        let (message, hint) = if marks.iter().any(|mark| mark.name.value == name.value) {
            (
                format!("there is already a point named `{}`", name.0),
                "give each point its own name".to_owned(),
            )
        } else if let Some(twin) =
            marks.iter().filter(played).find(|mark| mark.at.distance(at) < TOLERANCE)
        {
            let twin = &twin.name.0;
            (
                format!("`{}` falls on the same place as `{twin}`", name.0),
                format!("use `{twin}` for both"),
            )
        } else if self.purpose.is_played() && marks.iter().filter(played).count() >= limits::POINTS
        {
            let hint = "make the points that nobody plays on inside a `guide`".to_owned();
            (format!("this board passes the limit of {} points", limits::POINTS), hint)
        } else if marks.len() >= limits::MARKS {
            (
                format!("this board passes the limit of {} marks", limits::MARKS),
                "use fewer guides".to_owned(),
            )
        } else if at.to_vec2().hypot() > 1e5 {
            (
                format!("`{}` falls far off any paper", name.0),
                "check the lengths and lines that lead to it".to_owned(),
            )
        } else {
            marks.push(Mark { name: name.clone(), at, purpose: self.purpose });
            return Ok(());
        };
        Err(name.spot.fault(message, hint))
    }

    fn find(&self, name: &Name) -> Result<Point> {
        let marks = &self.drawing.marks;
        marks.iter().find(|mark| mark.name.value == name.value).map(|mark| mark.at).ok_or_else(
            || {
                let hint = suggest(&name.0, marks.iter().map(|mark| mark.name.0.as_str()));
                name.spot.fault(
                    format!("no step before this one makes a point named `{}`", name.0),
                    hint,
                )
            },
        )
    }

    fn find_all(&self, names: &[Name]) -> Result<Vec<Point>> {
        names.iter().map(|name| self.find(name)).collect()
    }

    fn line(&self, [from, to]: &[Name; 2]) -> Result<Line> {
        self.proper(Line::new(self.find(from)?, self.find(to)?))
    }

    /// The corners of a shape, for which `names` must hold one name each.
    fn corners(&self, corners: &[Name], names: &[Name]) -> Result<Vec<Point>> {
        self.at_least(3, corners)?;
        if names.len() != corners.len() {
            let message = format!(
                "this shape has {} corners, but there are {} names",
                corners.len(),
                names.len()
            );
            return Err(self.spot.fault(message, "give one name for each, in the same order"));
        }
        let corners = self.find_all(corners)?;
        sides(&corners).try_for_each(|side| self.proper(side).map(drop))?;
        Ok(corners)
    }

    fn at_least<T>(&self, fewest: usize, list: &[T]) -> Result<()> {
        if list.len() < fewest {
            let message =
                format!("this step needs a list of {fewest} or more, but has {}", list.len());
            return Err(self.spot.fault(message, "write the names in brackets, like [a1, b2, c3]"));
        }
        Ok(())
    }

    fn latest_circle(&self) -> Result<Circle> {
        let fault =
            || self.spot.fault("there is no circle yet", "put a `circle` step before this one");
        self.drawing.circle.ok_or_else(fault)
    }
}
