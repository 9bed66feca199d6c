//! Jumping lands exactly where stepping does.

mod support;

use proptest::prelude::*;
use proptest::sample::Index;
use queenstep::{Algorithm, Error, Event, Goal, OPEN_ENDED_LIMIT, Options, Progress, Search, Timeline};
use support::*;

fn timeline(n: u8, algorithm: Algorithm) -> Timeline {
    Timeline::new(&Options { algorithm, ..Options::new(n) }).unwrap()
}

fn stepped(options: &Options, steps: u64) -> Search {
    let mut search = Search::new(options).unwrap();
    search.by_ref().take(steps as usize).for_each(drop);
    search
}

#[test]
fn far_states_are_the_expected_ones_measured_or_not() {
    for state in streams()["arraysStates"].as_array().unwrap() {
        for measured in [false, true] {
            let mut timeline = Timeline::new(&options_from(state)).unwrap();
            if measured {
                timeline.measure();
            }
            timeline.seek(state["step"].as_u64().unwrap()).unwrap();
            let (search, tally) = (timeline.search(), timeline.search().tally());
            let columns: Vec<u8> = search.queens().iter().map(|queen| queen.col).collect();
            assert_eq!(state["cols"], serde_json::json!(columns));
            let counters =
                [tally.placed, tally.placed - search.depth() as u64, tally.rejected, tally.solutions];
            assert_eq!(
                counters,
                ["placed", "removed", "rejected", "solutions"].map(|name| state[name].as_u64().unwrap())
            );
        }
    }
}

#[test]
fn trees_have_their_published_sizes() {
    for n in 1..=15 {
        let whole = timeline(n, Algorithm::Bitmask).measure().unwrap();
        assert_eq!((whole.placed + 1, whole.solutions), (figure("treeNodes", n), figure("solutions", n)));
    }
}

#[test]
fn measuring_in_parts_matches_stepping() {
    let centre_pin = vec![queenstep::Square::new(6, 6)];
    for algorithm in [Algorithm::Scan, Algorithm::Arrays, Algorithm::ForwardChecking, Algorithm::FewestFirst]
    {
        for pins in [Vec::new(), centre_pin.clone(), vec![queenstep::Square::new(12, 6)]] {
            let options = Options { algorithm, pins, ..Options::new(13) };
            assert_eq!(Timeline::new(&options).unwrap().measure(), Some(stepped(&options, u64::MAX).tally()));
        }
    }
}

#[test]
fn each_algorithm_is_open_ended_past_its_size() {
    for (algorithm, largest) in Algorithm::ALL.into_iter().zip([13, 16, 16, 16, 16, 14, 14]) {
        assert!(!timeline(largest, algorithm).is_open_ended());
        assert_eq!(timeline(largest + 1, algorithm).measure(), None);
    }
    let whole = timeline(13, Algorithm::BruteForce).measure().unwrap();
    assert_eq!((whole.solutions, whole.solutions + whole.invalid), (73_712, 13_u64.pow(13)));
}

#[test]
fn open_ended_searches_seek_both_ways() {
    for algorithm in Algorithm::ALL {
        for n in [17, 32] {
            let mut timeline = timeline(n, algorithm);
            for step in [3_000_000, 1_700_001, 5] {
                timeline.seek(step).unwrap();
                assert_eq!(timeline.search(), &stepped(&Options { algorithm, ..Options::new(n) }, step));
            }
        }
    }
}

#[test]
fn a_refused_seek_changes_nothing() {
    let mut small = timeline(4, Algorithm::Arrays);
    small.seek(31).unwrap();
    assert_eq!(small.seek(79), Err(Error::PastEnd(79, 78)));
    assert_eq!(small.search().step(), 31);

    let mut huge = timeline(32, Algorithm::BruteForce);
    assert_eq!(huge.seek(OPEN_ENDED_LIMIT + 1), Err(Error::PastLimit(OPEN_ENDED_LIMIT + 1)));
    assert_eq!(huge.reach(Goal::Solution(1)), Progress::OutOfReach);
    assert_eq!(huge.search().step(), OPEN_ENDED_LIMIT);
}

#[test]
fn thirty_two_queens_reach_their_first_solution() {
    let mut timeline = timeline(32, Algorithm::Bitmask);
    assert_eq!(timeline.reach(Goal::Solution(1)), Progress::Arrived);
    assert_eq!(timeline.search().tally().placed, 87_491_425);
    assert!(are_peaceful(&timeline.search().queens().iter().collect::<Vec<_>>()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn seek_k_equals_k_steps(options in small_searches(), measured: bool, targets: [Index; 4]) {
        let end = stepped(&options, u64::MAX);
        let mut timeline = Timeline::new(&options).unwrap();
        if measured {
            prop_assert_eq!(timeline.measure(), Some(end.tally()));
        }
        for target in targets {
            let step = target.index(end.step() as usize + 1) as u64;
            timeline.seek(step).unwrap();
            prop_assert_eq!(timeline.search(), &stepped(&options, step));
        }
    }

    #[test]
    fn goals_land_where_stepping_finds_them(options in small_searches(), from: Index, to: Index) {
        let events: Vec<Event> = Search::new(&options).unwrap().collect();
        let from = from.index(events.len() + 1);
        let start = stepped(&options, from as u64);
        let landing = |goal| {
            let mut timeline = Timeline::from(start.clone());
            (timeline.reach(goal) == Progress::Arrived).then(|| timeline.search().step())
        };
        let steps_of = |wanted: fn(&Event) -> bool| -> Vec<u64> {
            (1..).zip(&events).filter(|(_, event)| wanted(event)).map(|(step, _)| step).collect()
        };

        let solutions = steps_of(|event| *event == Event::Solution);
        let number = to.index(solutions.len() + 1);
        prop_assert_eq!(landing(Goal::Solution(number as u64 + 1)), solutions.get(number).copied());

        let placements = steps_of(|event| matches!(event, Event::Place(_)));
        let number = to.index(placements.len() + 1);
        prop_assert_eq!(landing(Goal::Placement(number as u64 + 1)), placements.get(number).copied());
        let board = placements.get(number).map(|&step| stepped(&options, step).queens());
        if let Some(board) = &board {
            prop_assert_eq!(landing(Goal::Board(board)), Some(placements[number]));
        }

        let is_dead_end = |step: &&u64| {
            let mut after = events[**step as usize..].iter();
            matches!(after.find(|event| !matches!(event, Event::Reject(_) | Event::Invalid)), Some(Event::Remove(_)))
        };
        let dead_end = placements.iter().filter(|&&step| step > from as u64).find(is_dead_end);
        prop_assert_eq!(landing(Goal::DeadEndAfter(from as u64)), dead_end.copied());

        let (depth, mut walker) = (to.index(start.depth() + 1), start.clone());
        let returned = std::iter::from_fn(|| walker.next().map(|_| (walker.depth(), walker.step())))
            .find_map(|(reached, step)| (reached <= depth).then_some(step));
        prop_assert_eq!(landing(Goal::Return { depth, after: from as u64 }), returned);
    }
}
