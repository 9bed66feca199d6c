//! What one line of a log says, however its program worded it and whatever a logger put round it.

use super::phrase::Phrase;
use super::words::{Meaning, Token, Verb, tokens};

pub(super) enum Line {
    Blank,
    /// A row and a column as written, which may be off the board. A plain line has no other words.
    Move {
        verb: Verb,
        square: [i32; 2],
        plain: bool,
    },
    /// A solution is announced. Lines from the same print statement have the same wording.
    Claim {
        wording: u32,
    },
    Invalid,
    /// It places a queen, but its square cannot be read.
    NearMiss,
    Other,
}

/// The wording of the bare word `solution`.
pub(super) const PLAIN_CLAIM: u32 = 0;

/// `prompted` allows for a prompt such as `Enter n:` before a plain move.
pub(super) fn parse(text: &[u8], prompted: bool) -> Line {
    exact_move(text).unwrap_or_else(|| parse_words(text, prompted))
}

/// Nearly every line of a long log is spelled exactly as in the manual, and needs no search for words.
fn exact_move(text: &[u8]) -> Option<Line> {
    fn number(text: &[u8]) -> Option<(i32, &[u8])> {
        match text {
            [b' ', b'1', units @ b'0'..=b'9', rest @ ..] => Some((10 + i32::from(units - b'0'), rest)),
            [b' ', units @ b'0'..=b'9', rest @ ..] => Some((i32::from(units - b'0'), rest)),
            _ => None,
        }
    }
    let (verb, rest) = match text {
        [b'p', b'l', b'a', b'c', b'e', rest @ ..] => (Verb::Place, rest),
        [b'r', b'e', b'm', b'o', b'v', b'e', rest @ ..] => (Verb::Remove, rest),
        [b'r', b'e', b'j', b'e', b'c', b't', rest @ ..] => (Verb::Reject, rest),
        _ => return None,
    };
    let (row, rest) = number(rest)?;
    let (col, rest) = number(rest)?;
    rest.is_empty().then_some(Line::Move { verb, square: [row, col], plain: true })
}

fn parse_words(text: &[u8], prompted: bool) -> Line {
    let mut phrase: Option<Phrase> = None;
    let mut labelled = [None; 2];
    let mut previous = None;
    let (mut hedged, mut claims) = (false, false);
    for token in tokens(text) {
        if previous.is_none() && is_comment(token) {
            return Line::Other;
        }
        if hedged && token.gap.iter().any(|byte| b":,]|".contains(byte)) {
            hedged = false;
        }
        let verb = match (previous, token.meaning) {
            (_, Meaning::Verb(verb) | Meaning::Synonym(verb)) => Some(verb),
            (Some(Meaning::Backtrack), _) if token.text.eq_ignore_ascii_case(b"from") => Some(Verb::Remove),
            _ => None,
        };
        // Until a verb has its square, it may only be the name of a logger or a function.
        if let Some(verb) = verb.filter(|_| !phrase.as_ref().is_some_and(Phrase::has_square)) {
            let plain = (prompted || previous.is_none()) && token.meaning == Meaning::Verb(verb);
            phrase = (!hedged).then(|| Phrase::new(verb, plain, labelled));
        } else if let Some(phrase) = &mut phrase {
            phrase.add(token);
        }
        match (previous, token.meaning) {
            (_, Meaning::Hedge | Meaning::Invalid) => (hedged, claims) = (true, false),
            (_, Meaning::Solution) if !is_name(token) => claims = !hedged,
            (Some(Meaning::Label(slot)), Meaning::Number(number)) => labelled[slot] = Some(number),
            _ => {}
        }
        previous = Some(token.meaning);
    }
    match phrase.map_or(Line::Other, Phrase::finish) {
        Line::Other | Line::NearMiss if claims => Line::Claim { wording: wording(text) },
        Line::Other if previous == Some(Meaning::Invalid) => Line::Invalid,
        Line::Other if previous.is_none() && is_padding(text, "") => Line::Blank,
        line => line,
    }
}

fn is_comment(first: Token) -> bool {
    first.text[0].is_ascii_alphabetic()
        && matches!(first.gap.trim_ascii_start(), [b'#', ..] | [b'/', b'/', ..])
}

/// As in `Solution.java` and `Solution().solve`.
fn is_name(token: Token) -> bool {
    matches!(token.after, [b'.', b'A'..=b'Z' | b'a'..=b'z', ..] | [b'(', b')', b'.', ..])
}

/// A hash of the line's words. Numbers, single letters and the "st" of "1st" change from line to line.
fn wording(text: &[u8]) -> u32 {
    let mut all = tokens(text);
    if all
        .next()
        .is_some_and(|first| first.meaning == Meaning::Solution && is_padding(first.after, ",;()[]\"'"))
    {
        return PLAIN_CLAIM;
    }
    let is_fixed = |token: &Token| token.text.len() > 2 && token.text[0].is_ascii_alphabetic();
    let letters = tokens(text).filter(is_fixed).flat_map(|token| token.text);
    letters.fold(0_u32, |hash, &letter| hash.wrapping_mul(31).wrapping_add(letter.into())) << 1 | 1
}

/// Whether there is nothing but spaces, invisible marks and the given punctuation.
fn is_padding(text: &[u8], punctuation: &str) -> bool {
    let pads = |c| matches!(c, '\0'..=' ' | '\u{a0}' | '\u{200b}' | '\u{feff}') || punctuation.contains(c);
    str::from_utf8(text).is_ok_and(|text| text.chars().all(pads))
}
