//! The commands that answer questions: `check`, `solve`, `list` and `inspect`.

use merels::{Catalog, Checker, Error, Game, PuzzleFile, Query, Report, Result, Side};
use serde_json::json;

use super::args::{Check, Output};
use super::print::Job;
use super::{NO, UNUSABLE, YES, console, words_of};

fn checker(language: &str) -> Result<Checker> {
    Ok(Checker::new(language)?.with_progress(console::progress()))
}

pub fn check(mut job: Job<'_>, flags: &Check) -> Result<u8> {
    let (mut checker, subject) = (checker(job.language)?, flags.subject.join(" "));
    let reports = if let Some(path) = &flags.puzzle_file {
        let game = (!subject.is_empty()).then(|| job.catalog.game(&subject)).transpose()?;
        checker.file(&PuzzleFile::read(&job.inputs.read(path)?, job.catalog, game.as_ref())?)?
    } else {
        vec![check_one(&mut checker, job.catalog, &subject, flags)?]
    };
    if flags.output.file.is_some() {
        job.output_is_json = true;
        job.print(&flags.output, &["position"], |printer| printer.positions(&reports))?;
    }

    let count = |passes| reports.iter().filter(|report| report.passes() == passes).count();
    let (failed, undecided) = (count(Some(false)), count(None));
    if flags.json {
        console::results(reports.iter().map(Report::to_json))?;
    } else if flags.puzzle_file.is_some() {
        let each = (1..)
            .zip(&reports)
            .map(|(number, report)| format!("{number}. {}\n\n{report}\n", report.game().id()));
        let undecided =
            if undecided > 0 { format!(", {undecided} unknown") } else { String::new() };
        console::results(each.chain([format!(
            "Checked {}: {} right, {failed} wrong{undecided}.",
            reports.len(),
            count(Some(true))
        )]))?;
    } else {
        console::results(&reports)?;
    }
    // A claim that is neither proved nor refuted must not pass for a yes or for a no.
    Ok(match (failed, undecided) {
        (0, 0) => YES,
        (0, _) => UNUSABLE,
        _ => NO,
    })
}

fn check_one(
    checker: &mut Checker,
    catalog: &Catalog,
    subject: &str,
    flags: &Check,
) -> Result<Report> {
    let game = match catalog.game(subject) {
        Err(_)
            if Checker::resembles_code(subject)
                && !catalog.ids().any(|id| id.eq_ignore_ascii_case(subject)) =>
        {
            let has_own_position =
                [&flags.light, &flags.dark, &flags.moves].iter().any(|flag| flag.is_some());
            if has_own_position
                || flags.turn.is_some()
                || flags.in_hand.is_some()
                || flags.win_in.is_some()
            {
                return Err(Error::new("a code holds its own position and task")
                    .with_hint("give only --answer with it"));
            }
            return checker.code(catalog, subject, flags.answer.as_deref());
        }
        game => game?,
    };
    if let Some(moves) = &flags.moves {
        return checker.replay(&game, moves);
    }
    let mut query = Query::start(&game);
    if flags.light.is_some() || flags.dark.is_some() {
        query = Query::default();
        [query.light, query.dark] = [&flags.light, &flags.dark]
            .map(|points| words_of(points.as_deref().unwrap_or_default()));
    }
    (query.turn, query.in_hand) = (flags.turn.or(query.turn), flags.in_hand.or(query.in_hand));
    (query.win_in, query.answer) = (flags.win_in, flags.answer.clone());
    let report = checker.position(&game, &query)?;
    if !report.is_valid()
        && query.dark.len() == query.light.len() + 1
        && Query::start(&game).turn == Some(Side::Light)
    {
        console::note(
            "Dark has one more counter down than Light. If Dark began, add --first dark.",
        );
    }
    Ok(report)
}

pub fn solve(
    game: &Game,
    language: &str,
    positions: bool,
    perft: Option<u32>,
    json: bool,
) -> Result<()> {
    let mut checker = checker(language)?;
    if positions {
        return console::results(checker.positions(game)?);
    }
    console::results([match (perft, json) {
        (Some(depth), true) => {
            json!({ "game": game.id(), "depth": depth, "nodes": Checker::perft(game, depth)? })
                .to_string()
        }
        (Some(depth), false) => {
            format!("{} sequences of {depth} moves", Checker::perft(game, depth)?)
        }
        (None, true) => checker.solve(game).to_json(),
        (None, false) => checker.solve(game).to_string(),
    }])
}

pub fn list(catalog: &Catalog, language: &str, json: bool) -> Result<()> {
    Checker::new(language)?;
    // A house rule may suit only some of the games.
    let games = catalog
        .ids()
        .filter_map(|id| catalog.game(id).inspect_err(|error| console::note(error.message())).ok());
    let games: Vec<Game> = games.collect();
    let widest = |text: &dyn Fn(&Game) -> &str| {
        games.iter().map(|game| text(game).chars().count()).max().unwrap_or(0)
    };
    let (ids, names) = (widest(&|game| game.id()), widest(&|game| game.name(language)));
    console::results(games.iter().map(|game| {
        let (id, name, origin, points, rows) = (game.id(), game.name(language), game.origin(language), game.points(), game.rows());
        if json {
            return json!({ "id": id, "name": name, "from": origin, "points": points, "links": game.links(), "rows": rows }).to_string();
        }
        let (points, rows) = (points.len(), rows.len());
        format!("{id:ids$}  {name:names$}  {points:>2} points  {rows:>2} rows  {}", origin.unwrap_or_default()).trim_end().to_owned()
    }))
}

pub fn inspect(job: Job<'_>, games: &[Game], output: &Output) -> Result<()> {
    if games.is_empty() {
        return Err(Error::new("no game uses the boards of that file")
            .with_hint("add one: `games: { my-game: { board: my-board } }`"));
    }
    let (mut checker, mut starts) = (checker(job.language)?, Vec::new());
    for game in games {
        let start = checker.play(game, "")?;
        let listed = |title: &str, items: Vec<String>| {
            format!("{title} ({}): {}", items.len(), items.join(", "))
        };
        let size = game.size();
        console::results([
            format!(
                "{} ({}), {:.1} mm ({:.2} in) wide\n",
                game.name(job.language),
                game.id(),
                size.mm(),
                size.inches()
            ),
            format!("{}\n", start.sketch()),
            listed("Points", game.points().into_iter().map(str::to_owned).collect()),
            listed("Links", game.links().iter().map(|link| link.join("-")).collect()),
            listed("Rows", game.rows().iter().map(|row| row.join(" ")).collect()),
            format!(
                "Symmetries ({}): {} turns, counting the full turn, and {} mirrors",
                game.turns() + game.mirrors(),
                game.turns(),
                game.mirrors()
            ),
            format!("Rules: {}", checker.rules(game).join(" ")),
            format!("{}\n", checker.solve(game)),
        ])?;
        starts.push(start);
    }
    match output.file {
        Some(_) => job.print(output, &["inspect"], |printer| printer.positions(&starts)),
        None => Ok(()),
    }
}
