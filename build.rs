//! `include_dir!` notices an edited template, but not a new one.

fn main() {
    println!("cargo::rerun-if-changed=templates");
}
