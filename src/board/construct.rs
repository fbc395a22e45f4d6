//! Carries out a construction, step by step.

use kurbo::{Circle, Line, Point};

use super::geometry::Stroke;
use super::hand;
use super::step::{Name, Step};
use crate::error::{At, Fault};
use crate::length::Length;
use crate::limits;

type Result<T> = std::result::Result<T, Fault>;

/// What a step's lines and points are for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Board,
    Guide,
    InkOnly,
    PlayOnly,
}

impl Purpose {
    pub fn is_played(self) -> bool {
        matches!(self, Self::Board | Self::PlayOnly)
    }

    pub fn is_printed(self) -> bool {
        matches!(self, Self::Board | Self::InkOnly)
    }
}

/// What a step did, with what a person would measure to repeat it.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Rectangle,
    Isosceles,
    Circle,
    Diameter,
    PerpendicularDiameter,
    /// Each halves the angle between the ends of one of these chords.
    HalvingDiameters(Vec<Line>),
    Around(Circle),
    /// Divides each of these lines into equal parts.
    Divide {
        lines: Vec<Line>,
        parts: usize,
    },
    Altitude,
    Crossing,
    Lines,
    Polygon,
    /// Copies the shape with these corners.
    Nested(Vec<Point>),
    Pool,
    RubOut,
}

/// One step, carried out.
#[derive(Debug, Clone)]
pub struct Stage {
    pub action: Action,
    pub purpose: Purpose,
    pub strokes: Vec<Stroke>,
    /// The points that it named.
    pub marks: Vec<Point>,
}

#[derive(Debug, Clone)]
pub struct Mark {
    pub name: Name,
    pub at: Point,
    pub purpose: Purpose,
}

/// The paper as the construction goes on.
pub struct Drawing<'a> {
    /// Turns each length that the steps give into the one to draw.
    pub measure: &'a dyn Fn(Length) -> Length,
    pub marks: Vec<Mark>,
    pub stages: Vec<Stage>,
    pub pools: Vec<At<Circle>>,
    /// The latest circle, which later steps divide.
    pub circle: Option<Circle>,
}

impl<'a> Drawing<'a> {
    pub fn of(steps: &[At<Step>], measure: &'a dyn Fn(Length) -> Length) -> Result<Self> {
        let mut drawing = Self {
            measure,
            marks: Vec::new(),
            stages: Vec::new(),
            pools: Vec::new(),
            circle: None,
        };
        drawing.follow(steps, Purpose::Board)?;
        Ok(drawing)
    }

    pub fn strokes(&self, wanted: impl Fn(Purpose) -> bool) -> impl Iterator<Item = Stroke> {
        let stages = self
            .stages
            .iter()
            .filter(move |stage| wanted(stage.purpose) && stage.action != Action::Pool);
        stages.flat_map(|stage| stage.strokes.iter().copied())
    }

    fn follow(&mut self, steps: &[At<Step>], purpose: Purpose) -> Result<()> {
        for step in steps {
            match &step.value {
                Step::Guide(inner) => self.follow(inner, Purpose::Guide)?,
                Step::InkOnly(inner) => self.follow(inner, Purpose::InkOnly)?,
                Step::PlayOnly(inner) => self.follow(inner, Purpose::PlayOnly)?,
                _ => {
                    let stage = hand::draw(self, step, purpose)?;
                    self.stages.push(stage);
                }
            }
            if self.stages.len() > limits::STEPS || self.strokes(|_| true).count() > limits::STROKES
            {
                let (steps, strokes) = (limits::STEPS, limits::STROKES);
                let message =
                    format!("this board passes the limit of {steps} steps or {strokes} lines");
                return Err(step.spot.fault(message, "draw each long line once, from end to end"));
            }
        }
        Ok(())
    }
}
