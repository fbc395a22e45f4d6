//! What is written, where, and what is left when something goes wrong.

use std::process::Stdio;

use crate::Folder;

#[test]
fn build_makes_every_sheet_as_pdf_and_svg() {
    let folder = Folder::new();
    folder.ok("build tsoro-yematatu");
    for sheet in [
        "board",
        "win-lines",
        "worksheet",
        "worksheet-key",
        "rules",
        "how-to-draw",
        "questions",
        "questions-key",
    ] {
        assert!(
            folder.read(&format!("output/tsoro-yematatu/{sheet}.pdf")).starts_with(b"%PDF-1.7")
        );
        assert!(folder.read(&format!("output/tsoro-yematatu/{sheet}.svg")).starts_with(b"<svg"));
    }
}

#[test]
fn one_worksheet_does_not_replace_another() {
    let folder = Folder::new();
    folder.ok("worksheet tapatan --level easy");
    folder.ok("worksheet tapatan --seed 2");
    let names = ["easy-seed-1-key", "easy-seed-1", "mixed-seed-2-key", "mixed-seed-2"]
        .map(|name| format!("worksheet-{name}.pdf"));
    assert_eq!(folder.list("output/tapatan"), names);

    let others = ["--lang es", "--large-print", "--rule counters=4", "--first dark", "--count 3"];
    for flags in others.iter().chain(&["", "--copies 2"]) {
        folder.ok(&format!("worksheet achi {flags}"));
    }
    let names = folder.list("output/achi");
    assert!(names.len() == 14 && names.contains(&"worksheet-mixed-seed-1-es.pdf".to_owned()));
}

#[test]
fn one_board_does_not_replace_another() {
    let folder = Folder::new();
    for flags in ["", "--size 10cm --labels", "--per-page 6 --dots", "--border waves"] {
        folder.ok(&format!("board achi {flags}"));
    }
    let names = ["board-100mm-labels", "board-6-per-page-dots", "board-waves", "board"];
    assert_eq!(folder.list("output/achi"), names.map(|name| format!("{name}.pdf")));
}

#[test]
fn leftover_pages_go_but_a_neighbour_with_a_like_name_stays() {
    for ending in ["svg", "png"] {
        let folder = Folder::new();
        folder.ok(&format!("board tapatan --large-print -o week.{ending}"));
        assert_eq!(folder.list("").len(), 2);
        folder.ok(&format!("board tapatan -o week.{ending}"));
        assert_eq!(folder.list("").len(), 1);
        folder.ok(&format!("board achi -o week-2.{ending}"));
        folder.ok(&format!("board tapatan -o week.{ending}"));
        assert_eq!(folder.list("").len(), 2);
        let ran = folder.run(&format!("board tapatan --large-print -o week.{ending}"));
        assert!(ran.status == 2 && ran.err.contains("page 2 would overwrite"), "{}", ran.err);
    }
}

#[test]
fn a_failed_run_leaves_earlier_files_whole() {
    let folder = Folder::new();
    folder.write("sheet.pdf", "earlier");
    std::fs::create_dir(folder.path("sheet-key.pdf")).unwrap();
    assert_eq!(folder.run("worksheet tapatan -o sheet.pdf").status, 2);
    folder.write("output/achi", "a file where a folder should be");
    folder.write("output/tapatan/board.pdf", "earlier");
    assert_eq!(folder.run("build tapatan achi").status, 2);
    assert_eq!(
        [folder.read("sheet.pdf"), folder.read("output/tapatan/board.pdf")],
        [b"earlier"; 2]
    );
    assert_eq!(folder.list("output/tapatan"), ["board.pdf"]);
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new();
    folder.write("class-key.pdf", "Ada\n");
    assert!(
        folder.run("worksheet tapatan --class class-key.pdf -o ./class.pdf").err.contains("inputs")
    );
    assert_eq!(folder.list(""), ["class-key.pdf"]);
    folder.ok("templates mine");
    folder.write("mine/en/board.md", "edited");
    assert_eq!(
        (folder.run("templates mine").status, folder.read("mine/en/board.md")),
        (2, b"edited".to_vec())
    );
}

#[test]
fn the_written_out_templates_print_what_the_built_in_ones_do() {
    let folder = Folder::new();
    folder.ok("templates mine");
    folder.ok("pack marelle --lang es -o built-in.pdf");
    folder.ok("pack marelle --lang es --templates mine -o mine.pdf");
    assert!(folder.read("built-in.pdf") == folder.read("mine.pdf"));
    folder.write("mine/fr/words.ftl", "side-light = Clair\n");
    folder.ok("rules tapatan --lang fr --templates mine -o rules.svg");
    assert!(String::from_utf8(folder.read("rules.svg")).unwrap().contains("Clair"));
}

#[test]
fn a_runaway_template_is_stopped() {
    let folder = Folder::new();
    let silent =
        "{% for a in range(end=99999) %}{% for b in range(end=99999) %}{% endfor %}{% endfor %}";
    let doubling = "{% set_global s = \"x\" %}{% for a in range(end=60) %}{% set_global s = s ~ s %}{% endfor %}";
    for template in [silent, doubling] {
        folder.write("mine/board.md", template);
        let ran = folder.run("board tapatan --templates mine");
        assert!(ran.status == 2 && ran.err.contains("board.md passed the limit"), "{}", ran.err);
    }
    assert_eq!(folder.list(""), ["mine"]);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let folder = Folder::new();
    let mut child = folder
        .command("solve picaria-13 --positions")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_leaves_no_broken_file() {
    let folder = Folder::new();
    folder.write("sheet.pdf", "earlier");
    // A limit on file size makes a write fail half way, as a full disk does.
    let script = format!(
        "trap '' XFSZ; ulimit -f 8; exec '{}' worksheet tapatan -o sheet.pdf",
        env!("CARGO_BIN_EXE_merels")
    );
    let output = std::process::Command::new("sh")
        .args(["-c", &script])
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("free some space")
    );
    assert_eq!(
        (folder.list(""), folder.read("sheet.pdf")),
        (vec!["sheet.pdf".to_owned()], b"earlier".to_vec())
    );
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_keeps_its_files() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    // A private temporary folder might be closed to another user.
    let folder = Folder(tempfile::tempdir_in("/tmp").unwrap());
    folder.write("locked/sheet.pdf", "earlier");
    let set_mode =
        |name, mode| fs::set_permissions(folder.path(name), Permissions::from_mode(mode));
    set_mode("", 0o755).and(set_mode("locked", 0o555)).unwrap();
    let mut command = folder.command("worksheet tapatan -o locked/sheet.pdf");
    // Root may write anywhere, so it runs a copy of the program as an ordinary user.
    if fs::metadata(folder.path("")).unwrap().uid() == 0 {
        let mut copy = std::process::Command::new("cp");
        assert!(
            copy.arg(command.get_program()).arg(folder.path("merels")).status().unwrap().success()
        );
        let mut ordinary = std::process::Command::new(folder.path("merels"));
        ordinary.args(command.get_args()).current_dir(folder.path("")).uid(65534);
        command = ordinary;
    }
    let output = command.output().unwrap();
    set_mode("locked", 0o755).unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && message.contains("cannot write"), "{message}");
    assert_eq!(folder.list("locked"), ["sheet.pdf"]);
    assert_eq!(folder.read("locked/sheet.pdf"), b"earlier");
}

#[cfg(unix)]
#[test]
fn an_interrupt_while_writing_leaves_all_or_nothing() {
    let folder = Folder::new();
    let mut child = folder
        .command("worksheet tapatan --copies 100 -o out/sheet.svg")
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !folder.path("out").exists() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    child.wait().unwrap();
    let names = folder.list("out");
    assert!(
        names.iter().all(|name| name.ends_with(".svg")) && (names.is_empty() || names.len() > 200),
        "{names:?}"
    );
}
