//! Bytes to text: `chardetng` guesses the encoding, and `encoding_rs` decodes it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How many bytes a guess rests on. The detector is too slow for the whole of a word list.
const SAMPLE: usize = 16 * 1024;
/// The detector takes a country's domain as a hint. Without a western one, it misreads about one
/// in eight short French texts in Windows-1252.
const WESTERN: &[u8] = b"fr";

/// Reads UTF-8, UTF-16 or a legacy encoding; in doubt, Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(guess(bytes, Some(WESTERN)), bytes)
}

/// Like [`decode`], for a long text that is as likely to be Polish, Turkish or Greek.
pub fn decode_any_script(bytes: &[u8]) -> String {
    decode_as(guess(bytes, None), bytes)
}

pub(super) fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    // DOS ended text files with Ctrl-Z, and joined files have byte-order marks in the middle.
    encoding.decode(bytes).0.trim_end_matches('\u{1a}').replace('\u{feff}', "")
}

fn guess(bytes: &[u8], country: Option<&[u8]>) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    utf16(bytes).unwrap_or_else(|| detector.guess(country, Utf8Detection::Allow))
}

/// The byte order, if the text is UTF-16. Detectors do not tell UTF-16 that has no byte-order
/// mark, which some Windows programs write; its zero bytes give it away.
pub(super) fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>().0;
    let often_zero =
        |half: usize| pairs.iter().filter(|it| it[half] == 0).count() * 8 > pairs.len();
    match Encoding::for_bom(bytes) {
        Some((marked, _)) => [UTF_16LE, UTF_16BE].contains(&marked).then_some(marked),
        None => often_zero(1).then_some(UTF_16LE).or(often_zero(0).then_some(UTF_16BE)),
    }
}

/// Whether the bytes hold a null character in every encoding that [`decode`] reads.
pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.as_chunks::<2>().0.contains(&[0, 0])
}
