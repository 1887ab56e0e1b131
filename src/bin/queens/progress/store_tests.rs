use std::fs;

use super::{Deed, Journal, Score, Store};

fn predicted(is_right: bool) -> Deed {
    let topic = "square";
    Deed::Predicted { topic, is_right }
}

fn loaded(store: &Store) -> Journal {
    let mut journal = Journal::default();
    assert_eq!(store.load(&mut journal), None);
    journal
}

#[test]
fn copies_that_are_open_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(&folder.path().join("new"));
    std::thread::scope(|scope| {
        for stop in 0..4 {
            let (store, mut journal) = (&store, loaded(&store));
            scope.spawn(move || {
                let lesson = "stack".to_owned();
                journal.record(Deed::AnsweredRightly { lesson, stop });
                for index in 0..10 {
                    journal.record(predicted(index < 7));
                    store.save(&mut journal);
                }
            });
        }
    });
    let progress = loaded(&store).progress;
    let score = Score {
        right: 28,
        asked: 40,
    };
    assert_eq!(progress.score("square"), score);
    assert_eq!(progress.lesson("stack").right, [0, 1, 2, 3].into());
}

#[test]
fn format_1_is_read_whole() {
    let folder = tempfile::tempdir().unwrap();
    let text = r#"{"format": 1, "predict": {"resume": {"right": 2, "asked": 5}},
        "lessons": {"stack": {"stop": 3, "is_read": true, "right": [0, 2]}}}"#;
    fs::write(folder.path().join("progress.json"), text).unwrap();
    let progress = loaded(&Store::in_folder(folder.path())).progress;
    let lesson = progress.lesson("stack");
    assert_eq!((lesson.stop, lesson.is_read), (3, true));
    assert_eq!(lesson.right, [0, 2].into());
    assert_eq!(progress.score("resume"), Score { right: 2, asked: 5 });
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(folder.path());
    let file = folder.path().join("progress.json");
    for (copy, damage) in (1..).zip(["", "{\"format\": 1, \"les", "[1]"]) {
        fs::write(&file, damage).unwrap();
        let notice = store.load(&mut Journal::default()).unwrap().to_string();
        let name = format!("progress-damaged-{copy}.json");
        assert!(notice.contains(&name), "{notice}");
        assert_eq!(
            fs::read_to_string(folder.path().join(name)).unwrap(),
            damage
        );
        loaded(&store);
    }

    let newer = r#"{"format": 2, "badges": []}"#;
    fs::write(&file, newer).unwrap();
    let mut journal = Journal::default();
    assert!(
        store
            .load(&mut journal)
            .unwrap()
            .to_string()
            .contains("newer")
    );
    journal.record(predicted(true));
    store.save(&mut journal);
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);
}

#[test]
fn where_nothing_can_be_written_the_journal_goes_on_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let store = Store::in_folder(&file.path().join("queens"));
    let mut journal = loaded(&store);
    journal.record(predicted(true));
    assert_eq!(store.save(&mut journal), None);
    assert_eq!(journal.progress.score("square").right, 1);
}
