//! A frame as printpdf operations, with its ink marked for the structure tree.

use std::collections::BTreeMap;

use kurbo::{BezPath, PathEl, Point, Vec2};
use printpdf::{
    Codepoint, Color, DictItem, LineCapStyle, LineDashPattern, LineJoinStyle, LinePoint, Op,
    PaintMode, PdfFontHandle, PolygonRing, Pt, TextItem, TextMatrix, WindingOrder,
};

use super::resources::{Resources, Subset, font_id, form_name};
use super::structure::{Element, tag};
use crate::display::{Colour, Frame, Group, Item, Run, Shape, Text};
use crate::export::rounded;

/// Writes one content stream. PDF's y points up, so every y is taken from `top`.
pub struct Painter<'a> {
    resources: &'a Resources,
    top: f64,
    ops: Vec<Op>,
    marks: u32,
    /// What the stream has been told so far.
    state: State,
}

#[derive(Default, Clone)]
struct State {
    fill: Option<Colour>,
    stroke: Option<Colour>,
    width: Option<f64>,
    dash: Option<[f64; 2]>,
}

/// Stores `value`, and says whether that changed anything.
fn changes<T: PartialEq>(known: &mut Option<T>, value: T) -> bool {
    known.replace(value) != *known
}

impl<'a> Painter<'a> {
    fn new(resources: &'a Resources, top: f64) -> Self {
        Self { resources, top, ops: Vec::new(), marks: 0, state: State::default() }
    }

    /// A page's operations, and the elements that they mark.
    pub fn page(resources: &'a Resources, frame: &Frame) -> (Vec<Op>, Vec<Element>) {
        let mut painter = Self::new(resources, frame.size.height);
        painter.ops.extend([
            Op::SetLineCapStyle { cap: LineCapStyle::Round },
            Op::SetLineJoinStyle { join: LineJoinStyle::Round },
        ]);
        let mut elements = Vec::new();
        painter.mark(frame, Vec2::ZERO, &mut elements);
        (painter.ops, elements)
    }

    /// A form's operations. It hangs below its origin.
    pub fn form(resources: &'a Resources, frame: &Frame) -> Vec<Op> {
        let mut painter = Self::new(resources, 0.0);
        painter.paint(frame, Vec2::ZERO);
        painter.ops
    }

    /// Paints a frame that is inside no marked content yet.
    fn mark(&mut self, frame: &Frame, offset: Vec2, elements: &mut Vec<Element>) {
        for item in &frame.items {
            match item {
                Item::Group(Group { role: Some(role), frame, offset: own, .. })
                    if role.is_container() =>
                {
                    let mut element =
                        Element { role: role.clone(), mark: None, children: Vec::new() };
                    self.mark(frame, offset + *own, &mut element.children);
                    elements.push(element);
                }
                Item::Group(Group { role: Some(role), .. }) => {
                    self.verbatim(format!("/{}<</MCID {}>>BDC", tag(role), self.marks));
                    elements.push(Element {
                        role: role.clone(),
                        mark: Some(self.marks),
                        children: Vec::new(),
                    });
                    self.marks += 1;
                    self.item(item, offset);
                    self.ops.push(Op::EndMarkedContent);
                }
                Item::Group(group)
                    if !group.clips && self.resources.form_number(&group.frame).is_none() =>
                {
                    self.mark(&group.frame, offset + group.offset, elements);
                }
                _ => {
                    self.ops.push(Op::BeginMarkedContent { tag: "Artifact".to_owned() });
                    self.item(item, offset);
                    self.ops.push(Op::EndMarkedContent);
                }
            }
        }
    }

    fn paint(&mut self, frame: &Frame, offset: Vec2) {
        for item in &frame.items {
            self.item(item, offset);
        }
    }

    fn item(&mut self, item: &Item, offset: Vec2) {
        match item {
            Item::Shape(shape) => self.shape(shape, offset),
            Item::Text(text) => self.text(text, offset),
            Item::Group(group) => self.group(group, offset + group.offset),
        }
    }

    fn group(&mut self, group: &Group, offset: Vec2) {
        if group.clips {
            let outside = self.state.clone();
            self.ops.push(Op::SaveGraphicsState);
            self.polygon(&kurbo::Shape::to_path(&group.frame.rect(), 0.1), offset, PaintMode::Clip);
            self.paint(&group.frame, offset);
            self.ops.push(Op::RestoreGraphicsState);
            self.state = outside;
        } else if let Some(number) = self.resources.form_number(&group.frame) {
            // A form starts with whatever dash is in force, and expects none.
            self.set_dash(None);
            let name = form_name(number);
            self.verbatim(
                self.shift(offset).map_or_else(
                    || format!("/{name} Do"),
                    |shift| format!("q {shift} /{name} Do Q"),
                ),
            );
        } else if group
            .frame
            .items
            .iter()
            .filter(|item| matches!(item, Item::Group(layer) if layer.offset == Vec2::ZERO))
            .count()
            > 2
        {
            // Layers that share an origin, as a board and its counters do, need only one move.
            self.paint_shifted(&group.frame, offset);
        } else {
            self.paint(&group.frame, offset);
        }
    }

    /// Operators that occur by the ten thousand in a class set. Written ready-made, they spare
    /// printpdf and lopdf most of their allocations.
    fn verbatim(&mut self, operators: String) {
        self.ops.push(Op::Unknown { key: operators, value: Vec::new() });
    }

    /// The operator that moves the origin to `offset`, unless it is there already.
    fn shift(&self, offset: Vec2) -> Option<String> {
        let origin = self.point(offset.to_point());
        (origin.x.0 != 0.0 || origin.y.0 != 0.0)
            .then(|| format!("1 0 0 1 {} {} cm", origin.x.0, origin.y.0))
    }

    /// Paints `frame` with the origin moved to `offset`.
    fn paint_shifted(&mut self, frame: &Frame, offset: Vec2) {
        let outside = (self.top, self.state.clone());
        self.verbatim(format!("q {}", self.shift(offset).unwrap_or_default()));
        self.top = 0.0;
        self.paint(frame, Vec2::ZERO);
        self.ops.push(Op::RestoreGraphicsState);
        (self.top, self.state) = outside;
    }

    fn point(&self, point: Point) -> printpdf::Point {
        printpdf::Point { x: pt(point.x), y: pt(self.top - point.y) }
    }

    fn set_fill(&mut self, colour: Colour) {
        if changes(&mut self.state.fill, colour) {
            self.ops.push(Op::SetFillColor { col: convert(colour) });
        }
    }

    fn set_dash(&mut self, dash: Option<[f64; 2]>) {
        if std::mem::replace(&mut self.state.dash, dash) != dash {
            let pattern = dash.into_iter().flatten().map(|length| pt(length).0).collect();
            self.ops
                .push(Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } });
        }
    }

    fn shape(&mut self, shape: &Shape, offset: Vec2) {
        if let Some(pen) = shape.pen {
            if changes(&mut self.state.stroke, pen.colour) {
                self.ops.push(Op::SetOutlineColor { col: convert(pen.colour) });
            }
            if changes(&mut self.state.width, pen.width) {
                self.ops.push(Op::SetOutlineThickness { pt: pt(pen.width) });
            }
            self.set_dash(pen.dash);
        }
        if let Some(colour) = shape.fill {
            self.set_fill(colour);
            self.polygon(
                &shape.path,
                offset,
                if shape.pen.is_some() { PaintMode::FillStroke } else { PaintMode::Fill },
            );
        } else {
            // printpdf would close every polygon.
            let lines = self.subpaths(&shape.path, offset);
            self.ops.extend(lines.into_iter().map(|line| Op::DrawLine { line }));
        }
    }

    fn polygon(&mut self, path: &BezPath, offset: Vec2, mode: PaintMode) {
        let rings = self
            .subpaths(path, offset)
            .into_iter()
            .map(|line| PolygonRing { points: line.points })
            .collect();
        self.ops.push(Op::DrawPolygon {
            polygon: printpdf::Polygon { rings, mode, winding_order: WindingOrder::NonZero },
        });
    }

    fn subpaths(&self, path: &BezPath, offset: Vec2) -> Vec<printpdf::Line> {
        let point = |point: Point, bezier| LinePoint { p: self.point(point + offset), bezier };
        let mut lines: Vec<printpdf::Line> = Vec::new();
        for element in path {
            match (element, lines.last_mut()) {
                (PathEl::MoveTo(to), _) => {
                    lines.push(printpdf::Line { points: vec![point(to, false)], is_closed: false });
                }
                (PathEl::LineTo(to) | PathEl::QuadTo(_, to), Some(line)) => {
                    line.points.push(point(to, false));
                }
                (PathEl::CurveTo(a, b, to), Some(line)) => {
                    line.points.extend([point(a, true), point(b, true), point(to, false)]);
                }
                (PathEl::ClosePath, Some(line)) => line.is_closed = true,
                (_, None) => {}
            }
        }
        lines
    }

    fn text(&mut self, text: &Text, offset: Vec2) {
        let Some(subset) = self.resources.subset(text.font) else { return };
        self.set_fill(text.colour);
        let font = PdfFontHandle::External(font_id(text.font));
        self.ops.extend([Op::StartTextSection, Op::SetFont { font, size: pt(text.size) }]);
        let mut pen = text.origin + offset;
        for runs in text.runs.chunk_by(|a, b| is_plain(a, subset) && is_plain(b, subset)) {
            if is_plain(&runs[0], subset) {
                self.show(
                    subset,
                    pen,
                    runs.iter().flat_map(|run| &run.glyphs).map(|glyph| (glyph.id, glyph.kerning)),
                );
            } else {
                self.show_cluster(subset, pen, text.size, &runs[0]);
            }
            pen.x += runs.iter().map(|run| run.width * text.size).sum::<f64>();
        }
        self.ops.push(Op::EndTextSection);
    }

    fn show(&mut self, subset: &Subset, at: Point, glyphs: impl Iterator<Item = (u16, f64)>) {
        // An empty `cid` spares printpdf a search; the real ones are given once, with the fonts.
        let code = |(id, kerning): (u16, f64)| {
            Codepoint::with_cid(
                subset.glyphs.get(id).unwrap_or(0),
                ((-kerning * 1e4).round() / 10.0) as f32,
                String::new(),
            )
        };
        let at = self.point(at);
        self.ops.push(Op::SetTextMatrix { matrix: TextMatrix::Translate(at.x, at.y) });
        self.ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.map(code).collect())] });
    }

    /// Places each glyph on its own, and says what text they stand for.
    fn show_cluster(&mut self, subset: &Subset, mut pen: Point, size: f64, run: &Run) {
        let data = [0xfeff]
            .into_iter()
            .chain(run.text.encode_utf16())
            .flat_map(u16::to_be_bytes)
            .collect();
        let map =
            BTreeMap::from([("ActualText".to_owned(), DictItem::String { data, literal: false })]);
        self.ops.push(Op::BeginMarkedContentWithProperties {
            tag: "Span".to_owned(),
            properties: DictItem::Dict { map },
        });
        for glyph in &run.glyphs {
            self.show(subset, pen + glyph.offset * size, [(glyph.id, 0.0)].into_iter());
            pen.x += glyph.advance * size;
        }
        self.ops.push(Op::EndMarkedContent);
    }
}

/// Whether each glyph sits on the baseline and stands for one character.
fn is_plain(run: &Run, subset: &Subset) -> bool {
    let spelled = run.glyphs.iter().filter_map(|glyph| subset.characters.get(&glyph.id).copied());
    run.glyphs.iter().all(|glyph| glyph.offset == Vec2::ZERO)
        && (run.text.len() == run.glyphs.len() || spelled.eq(run.text.chars()))
}

fn pt(length: f64) -> Pt {
    Pt(rounded(length) as f32)
}

/// Greys are written as grey, so that a printer uses black toner alone.
fn convert(Colour(channels): Colour) -> Color {
    let [red, green, blue] = channels.map(|channel| rounded(f64::from(channel) / 255.0) as f32);
    if channels == [channels[0]; 3] {
        Color::Greyscale(printpdf::Greyscale::new(red, None))
    } else {
        Color::Rgb(printpdf::Rgb::new(red, green, blue, None))
    }
}
