//! A link as a QR code that a phone can read from a screen.

use serde::{Deserialize, Serialize};

/// A code to draw in black on white, as `<svg viewBox="0 0 {size} {size}"><path d={path}/></svg>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// The modules along a side, the blank margin included.
    pub size: u32,
    /// The dark modules, as an SVG path to fill.
    pub path: String,
}

impl QrCode {
    /// The bytes that the densest code holds.
    pub const MAX_LINK: usize = 1465;
}

#[cfg(feature = "importer")]
impl QrCode {
    /// The blank modules that a reader needs on each side.
    const MARGIN: i32 = 4;
    /// The version with 125 modules: with the margin, in a square of 340 px, each still has 2.5 px.
    const DENSEST: u8 = 27;

    /// The code for `link`, unless it would be too dense to read.
    pub fn new(link: &str) -> Option<Self> {
        use qrcodegen::{QrCodeEcc, QrSegment, Version};

        // A screen is never smudged, so larger modules help more than error correction does.
        let segments = [QrSegment::make_bytes(link.as_bytes())];
        let (level, densest) = (QrCodeEcc::Low, Version::new(Self::DENSEST));
        let code =
            qrcodegen::QrCode::encode_segments_advanced(&segments, level, Version::MIN, densest, None, true)
                .ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            let starts = (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y));
            for x in starts {
                let run = (x..code.size()).take_while(|&x| code.get_module(x, y)).count();
                path += &format!("M{} {}h{run}v1h-{run}z", x + Self::MARGIN, y + Self::MARGIN);
            }
        }
        Some(Self { size: (code.size() + 2 * Self::MARGIN).unsigned_abs(), path })
    }
}
