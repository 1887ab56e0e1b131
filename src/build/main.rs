//! The build script. It turns the messages in `assets/locales/` into Rust, so that the compiler
//! checks every use of one.

#[cfg(feature = "cli")]
mod catalogue;
#[cfg(feature = "cli")]
mod generate;

#[cfg(feature = "cli")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::path::Path;

    const LOCALES: &str = "assets/locales";

    println!("cargo::rerun-if-changed={LOCALES}");
    match catalogue::read(Path::new(LOCALES)) {
        Ok(catalogue) => {
            let folder = std::env::var("OUT_DIR")?;
            let file = Path::new(&folder).join("messages.rs");
            std::fs::write(file, generate::modules(&catalogue))?;
        }
        Err(fault) => println!("cargo::error={}", fault.to_string().replace('\n', " ")),
    }
    Ok(())
}

/// The library has no messages.
#[cfg(not(feature = "cli"))]
fn main() {}
