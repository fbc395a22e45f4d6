//! Points and moves as people write them: `b2`, `a1-a2`, `d6xg7`, `d5-c5xd7`, `pass`.

use super::Move;
use crate::error::{Error, Result};
use crate::limits;
use crate::points::{PointId, PointSet};
use crate::spelling::{is_dash, shorten, suggest};

#[derive(Debug, Clone)]
pub struct Notation {
    names: Vec<String>,
}

impl Notation {
    pub fn new(names: Vec<String>) -> Self {
        Self { names }
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn name(&self, point: PointId) -> &str {
        &self.names[usize::from(point)]
    }

    pub fn names_of(&self, points: PointSet) -> Vec<String> {
        points.into_iter().map(|point| self.name(point).to_owned()).collect()
    }

    pub fn write(&self, play: Move) -> String {
        let Move::Play { from, to, capture } = play else { return "pass".to_owned() };
        let from = from.map(|from| format!("{}-", self.name(from))).unwrap_or_default();
        let capture = capture.map(|taken| format!("x{}", self.name(taken))).unwrap_or_default();
        format!("{from}{}{capture}", self.name(to))
    }

    pub fn write_all(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|&play| self.write(play)).collect()
    }

    fn find(&self, name: &str) -> Option<PointId> {
        self.names.iter().position(|known| known == name).map(|index| index as PointId)
    }

    pub fn point(&self, text: &str) -> Result<PointId> {
        let name = text.trim().to_lowercase();
        self.find(&name).ok_or_else(|| {
            Error::new(format!("this board has no point `{}`", shorten(text.trim())))
                .with_hint(suggest(&name, self.names.iter().map(String::as_str)))
        })
    }

    /// Reads one move.
    pub fn read(&self, text: &str) -> Result<Move> {
        match self.words(text)[..] {
            [ref word] => self.read_word(word),
            // With the dash left out, two points are still one move.
            [ref from, ref to] if self.find(from).is_some() => {
                self.read_word(&format!("{from}-{to}"))
            }
            _ => Err(not_a_move(text)),
        }
    }

    /// Reads a whole game, with or without move numbers, commas and capitals.
    pub fn read_game(&self, text: &str) -> Result<Vec<Move>> {
        let words = self.words(text);
        if words.len() > limits::MOVES {
            return Err(Error::new(format!(
                "this game passes the limit of {} moves",
                limits::MOVES
            ))
            .with_hint("check a shorter part of it"));
        }
        let read = |(index, word): (usize, &String)| {
            self.read_word(word).map_err(|error| {
                Error::new(format!("move {}: {}", index + 1, error.message()))
                    .with_hint(error.hint().unwrap_or_default())
            })
        };
        words.iter().enumerate().map(read).collect()
    }

    /// Splits text into one word for each move, dropping move numbers and annotations.
    fn words(&self, text: &str) -> Vec<String> {
        let plain: String = (text.to_lowercase().replace("->", "-").chars())
            .map(|c| match c {
                '→' | '>' => '-',
                '×' => 'x',
                ',' | ';' | '!' | '?' | '#' | '+' | '…' | '"' | '“' | '”' | '[' | ']' | '(' => {
                    ' '
                }
                _ if is_dash(c) => '-',
                _ => c,
            })
            .collect();
        let is_number =
            |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        let has_numbered_points = self.names.iter().any(|name| is_number(name));
        let mut words: Vec<String> = Vec::new();
        let mut awaits_point = false;
        let mut tokens = plain.split_whitespace().peekable();
        while let Some(token) = tokens.next() {
            // A full stop after the last word ends the sentence; anywhere else it numbers a move.
            let token = if tokens.peek().is_none() && has_numbered_points {
                token.trim_end_matches('.')
            } else {
                token
            };
            let token = match token.split_once(['.', ')', ':']) {
                Some((number, rest)) if is_number(number) && !awaits_point => rest,
                _ => token,
            };
            let token = token.trim_matches(['.', ')']);
            let token = if token == "to" && self.find(token).is_none() { "-" } else { token };
            if token.is_empty() || is_number(token) && !has_numbered_points && !awaits_point {
                continue;
            }
            let is_point = self.find(token).is_some();
            let is_capture = token
                .strip_prefix('x')
                .is_some_and(|rest| rest.is_empty() || self.find(rest).is_some());
            match words.last_mut() {
                Some(word) if awaits_point || token.starts_with('-') || is_capture && !is_point => {
                    word.push_str(token);
                }
                _ => words.push(token.to_owned()),
            }
            awaits_point = token.ends_with('-') || token == "x" && !is_point;
        }
        words
    }

    fn read_word(&self, word: &str) -> Result<Move> {
        if matches!(word, "pass" | "paso") && self.find(word).is_none() {
            return Ok(Move::Pass);
        }
        if word.len() > 100 {
            return Err(not_a_move(word));
        }
        // A point's own name may hold an x, so every x is tried as the capture mark.
        let captures = word.match_indices('x').map(|(at, _)| (&word[..at], Some(&word[at + 1..])));
        let read = |(path, taken): (&str, Option<&str>)| {
            let (from, to) = self.read_path(path)?;
            Ok(Move::Play { from, to, capture: taken.map(|name| self.point(name)).transpose()? })
        };
        captures.fold(read((word, None)), |best: Result<Move>, split| best.or_else(|_| read(split)))
    }

    fn read_path(&self, path: &str) -> Result<(Option<PointId>, PointId)> {
        if let Some((from, to)) = path.split_once('-') {
            let to = to.trim_start_matches('-');
            if from.is_empty() || to.is_empty() || to.contains('-') {
                return Err(not_a_move(path));
            }
            return Ok((Some(self.point(from)?), self.point(to)?));
        }
        let run_together = || {
            let splits = path.char_indices().filter(|(_, c)| c.is_alphabetic());
            splits
                .filter_map(|(at, _)| {
                    Some((Some(self.find(&path[..at])?), self.find(&path[at..])?))
                })
                .next()
        };
        self.point(path).map(|to| (None, to)).or_else(|error| run_together().ok_or(error))
    }
}

fn not_a_move(text: &str) -> Error {
    Error::new(format!("`{}` is not a move", shorten(text.trim()))).with_hint(
        "write a point to place (b2), two to move (a1-a2), and x before a capture (d5-c5xd7)",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(names: &str, game: &str) -> String {
        let notation = Notation::new(names.split(' ').map(String::from).collect());
        notation.write_all(&notation.read_game(game).unwrap()).join(" ")
    }

    #[test]
    fn games_read_as_people_write_them() {
        for game in [
            "b2 a1 b2-c3 a1-b2xc3",
            "1. B2, A1; 2. b2 – c3!, a1 - b2 x c3.",
            "1.b2 1...a1 2) b2 to c3 a1->b2×c3",
            "1 b2 a1 2 b2c3 a1-b2 xc3",
        ] {
            assert_eq!(rewritten("a1 b2 c3", game), "b2 a1 b2-c3 a1-b2xc3", "{game}");
        }
    }

    #[test]
    fn move_numbers_are_told_from_numbered_points() {
        assert_eq!(rewritten("1 2 3", "1. 2 3 2. 1 2 - 3 3) pass 1."), "2 3 1 2-3 pass 1");
    }

    #[test]
    fn a_point_may_be_named_x() {
        assert_eq!(rewritten("x x1 y", "x x1-y yxx1 x-yxx"), "x x1-y yxx1 x-yxx");
    }
}
