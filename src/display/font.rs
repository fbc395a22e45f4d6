//! The bundled fonts.

use kurbo::{BezPath, Point};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Font {
    Regular,
    Bold,
    /// For the letters that Andika lacks, such as Greek.
    FallbackRegular,
    FallbackBold,
}

impl Font {
    /// The fonts to try for one weight, in order.
    pub fn choices(bold: bool) -> [Self; 2] {
        if bold { [Self::Bold, Self::FallbackBold] } else { [Self::Regular, Self::FallbackRegular] }
    }

    pub fn name(self) -> &'static str {
        ["Andika", "Andika-Bold", "NotoSans-Regular", "NotoSans-Bold"][self as usize]
    }

    pub fn bytes(self) -> &'static [u8] {
        static FILES: [&[u8]; 4] = [
            include_bytes!("../../assets/fonts/Andika-Regular.ttf"),
            include_bytes!("../../assets/fonts/Andika-Bold.ttf"),
            include_bytes!("../../assets/fonts/NotoSans-Regular.ttf"),
            include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
        ];
        FILES[self as usize]
    }

    pub fn face(self) -> FontRef<'static> {
        FontRef::new(self.bytes()).expect("the bundled fonts are valid")
    }

    pub fn units_per_em(self) -> f64 {
        self.face().metrics(Size::unscaled(), LocationRef::default()).units_per_em.into()
    }

    /// A glyph's outline in font units, with y pointing down from the baseline.
    pub fn outline(self, glyph: u16) -> BezPath {
        let mut pen = Pen(BezPath::new());
        if let Some(outline) = self.face().outline_glyphs().get(GlyphId::from(glyph)) {
            // A glyph that cannot be drawn leaves the path as far as it got.
            let _ = outline
                .draw(DrawSettings::unhinted(Size::unscaled(), LocationRef::default()), &mut pen);
        }
        pen.0
    }
}

struct Pen(BezPath);

fn flipped(x: f32, y: f32) -> Point {
    Point::new(x.into(), (-y).into())
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(flipped(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(flipped(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(flipped(cx, cy), flipped(x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to(flipped(cx0, cy0), flipped(cx1, cy1), flipped(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
