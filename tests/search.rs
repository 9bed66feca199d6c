//! The cursor: exact streams, published figures, and stepping back.

mod support;

use proptest::prelude::*;
use queenstep::{Algorithm, By, Error, Event, Mistake, Options, Search, Square, Until, solutions};
use sha2::{Digest, Sha256};
use support::*;

#[test]
fn every_stream_is_the_expected_one_and_the_reference_agrees() {
    let local: serde_json::Value = serde_json::from_str(include_str!("expected/min-conflicts.json")).unwrap();
    for stream in [streams(), local].iter().flat_map(|file| file["streams"].as_array().unwrap()) {
        let options = options_from(&stream["options"]);
        let mut search = Search::new(&options).unwrap();
        let log: String = search.by_ref().map(|event| format!("{event}\n")).collect();
        assert_eq!(format!("{:x}", Sha256::digest(&log)), stream["sha256"], "{options:?}");
        assert_eq!(search.step(), stream["steps"]);
        assert!(Search::new(&options).unwrap().eq(reference::events(&options)), "{options:?}");
        let tally = search.tally();
        let counts = [tally.placed, tally.rejected, tally.solutions, tally.invalid];
        assert_eq!(
            counts,
            ["place", "reject", "solution", "invalid"].map(|kind| stream["events"][kind].as_u64().unwrap())
        );
    }
}

#[test]
fn the_tree_has_the_published_nodes_at_each_depth() {
    for n in 1..=12 {
        let mut search = Search::new(&Options::new(n)).unwrap();
        let mut profile = vec![0; usize::from(n) + 1];
        profile[0] = 1;
        while let Some(event) = search.next() {
            profile[search.depth()] += u64::from(matches!(event, Event::Place(_)));
        }
        assert_eq!(published()["nodesPerDepth"]["byN"][n.to_string()], serde_json::json!(profile));
        assert_eq!(search.tally().solutions, figure("solutions", n));
    }
}

#[test]
fn first_solutions_are_the_published_ones() {
    for n in 1..=12 {
        let first = solutions(&Options::new(n)).unwrap().next().unwrap_or_default();
        let columns: Vec<u8> = first.iter().map(|queen| queen.col).collect();
        assert_eq!(published()["firstSolution"]["byN"][n.to_string()], serde_json::json!(columns));
    }
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    let refusal = |options| Search::new(&options).unwrap_err();
    let with_pins = |pins: &[Square]| Options { pins: pins.to_vec(), ..Options::new(8) };
    let (corner, diagonal, outside) = (Square::new(0, 0), Square::new(5, 5), Square::new(2, 8));
    assert_eq!(refusal(Options::new(0)), Error::Size(0));
    assert_eq!(refusal(Options::new(33)), Error::Size(33));
    assert_eq!(refusal(with_pins(&[outside])), Error::PinOffBoard(outside, 8));
    assert_eq!(refusal(with_pins(&[corner, diagonal])), Error::PinsAttack(corner, diagonal));
    assert_eq!(Error::PastEnd(1090, 78).to_string(), "step must be from 0 to 78, not 1090");
    let scan = Options { algorithm: Algorithm::Scan, ..Options::new(8) };
    assert_eq!(refusal(Options { seed: Some(1), ..scan.clone() }), Error::Seed(Algorithm::Scan));
    let by_columns = Options { by: Some(By::Columns), ..Options::new(8) };
    let until_first = Options { until: Until::First, ..Options::new(8) };
    for options in [Options::new(11), with_pins(&[corner]), scan, by_columns, until_first] {
        let mistaken = Options { mistake: Some(Mistake::NoUndo), ..options };
        assert_eq!(refusal(mistaken), Error::MistakeOptions(Mistake::NoUndo));
    }
}

#[test]
fn solutions_far_apart_come_in_the_order_of_the_search() {
    for algorithm in [Algorithm::Bitmask, Algorithm::FewestFirst] {
        for (n, by) in (16..=24).zip(By::ALL.into_iter().cycle()) {
            let options =
                Options { algorithm, by: Some(by), pins: vec![Square::new(9, 4)], ..Options::new(n) };
            let mut search = Search::new(&options).unwrap();
            let stepped = std::iter::from_fn(|| {
                search.find(|&event| event == Event::Solution).map(|_| search.queens())
            });
            assert!(solutions(&options).unwrap().take(100).eq(stepped.take(100)), "{options:?}");
        }
    }
}

#[test]
fn hopeless_pins_have_no_solutions_whatever_the_search() {
    let transposed = hopeless_pins().iter().map(|pin| Square::new(pin.col, pin.row)).collect();
    for pins in [hopeless_pins(), transposed] {
        for variant in variants().into_iter().filter(|variant| !variant.algorithm.traits().local) {
            assert_eq!(solutions(&Options { n: 32, pins: pins.clone(), ..variant }).unwrap().next(), None);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_stream_is_the_reference_one(options in small_searches()) {
        prop_assert_eq!(Search::new(&options).unwrap().collect::<Vec<_>>(), reference::events(&options));
    }

    #[test]
    fn back_undoes_next(options in small_searches()) {
        let mut search = Search::new(&options).unwrap();
        let mut history = Vec::new();
        while history.len() < 5000 {
            let before = search.clone();
            let Some(event) = search.next() else { break };
            prop_assert_eq!(search.last_event(), Some(event));
            prop_assert_eq!(Event::unpack(event.pack()), event);
            history.push((before, event));
        }
        while let Some((before, event)) = history.pop() {
            prop_assert_eq!(search.back(), Some(event));
            prop_assert_eq!(&search, &before);
        }
        prop_assert_eq!(search.back(), None);
    }

    #[test]
    fn packed_events_are_the_same_events(options in small_searches(), sizes in prop::collection::vec(0..300_usize, 20)) {
        let mut stepping = Search::new(&options).unwrap();
        let mut taking = stepping.clone();
        for size in sizes {
            let mut packed = vec![0; size];
            let count = taking.take_packed(&mut packed);
            prop_assert_eq!(&packed[..count], stepping.by_ref().take(size).map(Event::pack).collect::<Vec<_>>());
            prop_assert_eq!(&taking, &stepping);
        }
    }

    #[test]
    fn verdicts_agree_with_an_independent_checker(options in small_searches()) {
        let mut search = Search::new(&options).unwrap();
        let (mut boards, mut false_claims) = (Vec::new(), 0);
        while let Some(event) = search.next() {
            if event.square().is_none() {
                let queens: Vec<Square> = search.queens().iter().collect();
                let solved = queens.len() == usize::from(options.n) && are_peaceful(&queens);
                prop_assert_eq!(search.queens().is_solution(options.n), solved);
                prop_assert!(options.mistake.is_some() || solved == (event == Event::Solution));
                false_claims += u64::from(!solved && event == Event::Solution);
                boards.extend(solved.then(|| search.queens()));
            }
        }
        prop_assert_eq!(search.tally().false_solutions, false_claims);
        if options.mistake.is_none() && !options.algorithm.traits().local {
            prop_assert_eq!(solutions(&options).unwrap().collect::<Vec<_>>(), boards);
        }
    }
}
