//! Trunk's post-build hook: finishes a release build in its staging folder.

mod digest;
mod folder;
mod page;
mod shrink;
mod site;

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    match finish_staged_site() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("post_build: {error}");
            ExitCode::FAILURE
        }
    }
}

fn finish_staged_site() -> Result<(), Box<dyn Error>> {
    let staging = env::var_os("TRUNK_STAGING_DIR").map(PathBuf::from);
    let staging = staging.ok_or("only Trunk runs this: use `trunk build --release`")?;
    let site_url = env::var("GUESSWORK_URL").ok().filter(|url| !url.is_empty());
    let finished = site::finish(folder::read(&staging)?, site_url.as_deref())?;
    Ok(folder::replace(&staging, &finished)?)
}
