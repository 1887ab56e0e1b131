//! Numbers as people read and type them.

use super::{Message, half_width, msg};

/// `21982` as `21,982`.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Two or three leading digits and a magnitude, for where a number must be short: `227`, `4.7k`, `21G`, `3e27`.
pub fn short(number: f64) -> String {
    let mut scaled = number;
    for suffix in ["", "k", "M", "G", "T"] {
        if scaled < 999.5 {
            return format!(
                "{scaled:.*}{suffix}",
                usize::from(scaled < 9.95 && !suffix.is_empty())
            );
        }
        scaled /= 1000.0;
    }
    format!("{number:.0e}")
}

/// An estimate, marked as one and cut to two digits so that it claims no more than it knows.
pub fn estimated(number: f64) -> String {
    if number >= 1e13 {
        return format!("≈{number:.1e}");
    }
    let unit = 10u128.pow((number.max(10.0) as u128).ilog10() - 1);
    format!(
        "≈{}",
        grouped((number / unit as f64).round() as u128 * unit)
    )
}

/// A whole number typed with or without the separators that the screen shows.
pub fn parse(text: &str) -> Option<u128> {
    let text: String = text.trim().chars().map(half_width).collect();
    let mut groups = text.split([',', '_']);
    let first = groups.next()?;
    let mut digits = text.chars().filter(|c| !matches!(c, ',' | '_'));
    // `1,5` is more likely a square or a decimal than fifteen.
    if first.is_empty() || groups.any(|group| group.len() != 3) {
        return None;
    }
    digits.try_fold(0u128, |number, digit| {
        number
            .checked_mul(10)?
            .checked_add(digit.to_digit(10)?.into())
    })
}

/// The time that is left, if the rest goes as the `share` that took `elapsed` seconds did.
pub fn time_left(elapsed: f64, share: f64) -> Message {
    let seconds = elapsed * (1.0 - share) / share;
    let units = [
        ("time.years", 31_557_600.0),
        ("time.days", 86_400.0),
        ("time.hours", 3600.0),
        ("time.minutes", 60.0),
    ];
    let (key, unit) = units
        .into_iter()
        .find(|(_, unit)| seconds >= 2.0 * unit)
        .unwrap_or(("time.seconds", 1.0));
    msg!(key, count = short((seconds / unit).max(1.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_back_as_they_are_shown() {
        for number in [0, 999, 1000, 21_982, u128::MAX] {
            assert_eq!(parse(&grouped(number)), Some(number));
        }
        assert_eq!(
            [" 21_982\r\n", "２１，９８２"].map(parse),
            [Some(21_982); 2]
        );
        assert_eq!(
            ["", ",", "1,5", "-1", "1.0", "eight", "1,000,"].map(parse),
            [None; 7]
        );
    }

    #[test]
    fn short_forms_round_to_the_nearest() {
        assert_eq!(
            [227.0, 999.6, 4_674.0, 9_960.0, 2.1e10, 3.2e27].map(short),
            ["227", "1.0k", "4.7k", "10k", "21G", "3e27"]
        );
        assert_eq!(
            [7.0, 21_982.0, 3.26e27].map(estimated),
            ["≈7", "≈22,000", "≈3.3e27"]
        );
    }
}
