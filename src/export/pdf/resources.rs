//! What the pages share: font subsets, and frames that are drawn many times.

use std::collections::BTreeMap;
use std::sync::Arc;

use printpdf::{FontId, ParsedFont, PdfFont};
use rustc_hash::{FxHashMap, FxHashSet};
use subsetter::GlyphRemapper;

use crate::display::{Font, Frame, Item, Page, Run};
use crate::export::Failure;
use crate::hash::stable_hash;

/// A form costs some 150 bytes, so a frame must be drawn this often to be worth one.
const WORTH_A_FORM: u32 = 3;

pub struct Subset {
    pub font: Font,
    pub glyphs: GlyphRemapper,
    /// The character that each glyph stands for, by its id in the whole font.
    pub characters: BTreeMap<u16, char>,
    pub parsed: ParsedFont,
}

pub struct Resources {
    pub subsets: Vec<Subset>,
    /// The frames that become form XObjects, in order of first use.
    pub forms: Vec<Arc<Frame>>,
    form_numbers: FxHashMap<usize, usize>,
}

fn address<T>(shared: &Arc<T>) -> usize {
    Arc::as_ptr(shared).addr()
}

#[derive(Default)]
struct Survey {
    /// For each frame: how often it is drawn, and whether it holds any role.
    frames: FxHashMap<usize, (u32, bool)>,
    order: Vec<Arc<Frame>>,
    runs: FxHashSet<usize>,
    characters: BTreeMap<Font, BTreeMap<u16, char>>,
}

impl Survey {
    /// Returns whether the frame holds any role.
    fn visit(&mut self, frame: &Arc<Frame>) -> bool {
        if let Some((uses, false)) = self.frames.get_mut(&address(frame)) {
            *uses += 1;
            return false;
        }
        let mut has_roles = false;
        for item in &frame.items {
            match item {
                Item::Group(group) => has_roles |= self.visit(&group.frame) | group.role.is_some(),
                Item::Text(text) => {
                    for run in &text.runs {
                        self.note(run);
                    }
                }
                Item::Shape(_) => {}
            }
        }
        // A frame with a single owner cannot be met again.
        if Arc::strong_count(frame) > 1
            && self.frames.insert(address(frame), (1, has_roles)).is_none()
        {
            self.order.push(frame.clone());
        }
        has_roles
    }

    fn note(&mut self, run: &Arc<Run>) {
        if self.runs.insert(address(run)) {
            let characters = self.characters.entry(run.font).or_default();
            for glyph in &run.glyphs {
                // A space and a no-break space may share a glyph; the plainer one is the better guess.
                let known = characters.entry(glyph.id).or_insert(glyph.character);
                *known = glyph.character.min(*known);
            }
        }
    }
}

impl Resources {
    pub fn of(pages: &[Page]) -> Result<Self, Failure> {
        let mut survey = Survey::default();
        for page in pages {
            survey.visit(&page.frame);
        }
        let Survey { frames, order: mut forms, characters, .. } = survey;
        forms.retain(|frame| frames[&address(frame)].0 >= WORTH_A_FORM && !frame.items.is_empty());
        let form_numbers = forms.iter().map(address).zip(0..).collect();
        let subsets = characters
            .into_iter()
            .map(|(font, characters)| Subset::new(font, characters))
            .collect::<Result<_, _>>()?;
        Ok(Self { subsets, forms, form_numbers })
    }

    pub fn form_number(&self, frame: &Arc<Frame>) -> Option<usize> {
        self.form_numbers.get(&address(frame)).copied()
    }

    pub fn subset(&self, font: Font) -> Option<&Subset> {
        self.subsets.iter().find(|subset| subset.font == font)
    }

    /// An empty printpdf document that knows the fonts. With `embed` off it gets only their widths,
    /// which is all that it needs to write pages.
    pub fn document(&self, embed: bool) -> printpdf::PdfDocument {
        let mut document = printpdf::PdfDocument::new("");
        for subset in &self.subsets {
            let mut parsed = subset.parsed.clone();
            if !embed {
                parsed.original_bytes.clear();
            }
            document.resources.fonts.map.insert(font_id(subset.font), PdfFont::new(parsed));
        }
        document
    }
}

pub fn font_id(font: Font) -> FontId {
    FontId(format!("F{}", font as u8))
}

pub fn form_name(number: usize) -> String {
    format!("X{number}")
}

impl Subset {
    /// printpdf cannot subset in this configuration, so it is given a font that is already cut down.
    fn new(font: Font, characters: BTreeMap<u16, char>) -> Result<Self, Failure> {
        let glyphs =
            GlyphRemapper::new_from_glyphs_sorted(&characters.keys().copied().collect::<Vec<_>>());
        let bytes =
            subsetter::subset(font.bytes(), 0, &glyphs).map_err(|cause| cause.to_string())?;
        let mut parsed = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new())
            .ok_or("a font subset cannot be read")?;
        let hash = stable_hash(&bytes).to_le_bytes();
        let tag: String = hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        parsed.font_name = Some(format!("{tag}+{}", font.name()));
        Ok(Self { font, glyphs, characters, parsed })
    }

    /// Every glyph's width in thousandths of an em. printpdf would cut these to whole numbers.
    pub fn widths(&self) -> Vec<lopdf::Object> {
        let width = |&units: &u16| {
            lopdf::Object::Real(f32::from(units) * 1000.0 / f32::from(self.parsed.units_per_em))
        };
        vec![0.into(), self.parsed.glyph_widths.values().map(width).collect::<Vec<_>>().into()]
    }
}
