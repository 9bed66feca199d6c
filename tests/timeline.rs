//! Jumping lands exactly where stepping does.

mod support;

use proptest::prelude::*;
use proptest::sample::Index;
use queenstep::{
    Algorithm, Error, Event, Goal, OPEN_ENDED_LIMIT, Options, Progress, Search, Square, Timeline, Until,
    Whole,
};
use support::*;

fn timeline(n: u8, algorithm: Algorithm) -> Timeline {
    Timeline::new(&Options { algorithm, ..Options::new(n) }).unwrap()
}

fn stepped(options: &Options, steps: u64) -> Search {
    let mut search = Search::new(options).unwrap();
    search.by_ref().take(steps as usize).for_each(drop);
    search
}

fn whole_by_stepping(options: &Options) -> Whole {
    let end = stepped(options, u64::MAX);
    Whole { steps: end.step(), tally: end.tally() }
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
fn searches_that_look_ahead_find_the_published_solutions() {
    for algorithm in [Algorithm::ForwardChecking, Algorithm::FewestFirst] {
        assert_eq!(timeline(15, algorithm).measure().unwrap().solutions, figure("solutions", 15));
    }
}

#[test]
fn measuring_in_parts_matches_stepping() {
    for algorithm in backtracking().filter(|algorithm| !algorithm.traits().tests_only_full_boards) {
        for pins in [Vec::new(), vec![Square::new(6, 6)], vec![Square::new(12, 6)]] {
            let options = Options { algorithm, pins, ..Options::new(13) };
            assert_eq!(Timeline::new(&options).unwrap().measure(), Some(whole_by_stepping(&options)));
        }
    }
}

#[test]
fn every_variant_seeks_as_it_steps_and_measures_its_stream() {
    for variant in variants() {
        let cases = (small(vec![variant]), any::<bool>(), any::<[Index; 4]>());
        proptest!(seeded(12), |((options, measured, targets) in cases)| {
            assert_seeks_as_it_steps(&options, measured, targets);
        });
    }
}

fn assert_seeks_as_it_steps(options: &Options, measured: bool, targets: [Index; 4]) {
    let whole = whole_by_stepping(options);
    let mut timeline = Timeline::new(options).unwrap();
    if measured {
        assert_eq!(timeline.measure(), Some(whole));
    }
    for target in targets {
        let step = target.index(whole.steps as usize + 1) as u64;
        timeline.seek(step).unwrap();
        assert_eq!(timeline.search(), &stepped(options, step));
    }
    assert_eq!(timeline.seek(whole.steps + 1), Err(Error::PastEnd(whole.steps + 1, whole.steps)));
    assert_eq!(timeline.whole(), Some(whole));
}

#[test]
fn a_wide_search_that_ends_soon_is_not_open_ended() {
    let options =
        Options { algorithm: Algorithm::ForwardChecking, pins: hopeless_pins(), ..Options::new(32) };
    let at_once = Timeline::new(&options).unwrap();
    assert_eq!((at_once.is_open_ended(), at_once.whole().map(|whole| whole.steps)), (false, Some(0)));

    for algorithm in backtracking().filter(|algorithm| !algorithm.traits().tests_only_full_boards) {
        let options = Options { algorithm, until: Until::First, ..Options::new(20) };
        let timeline = Timeline::new(&options).unwrap();
        assert!(timeline.is_open_ended());
        assert_eq!(timeline.measure(), Some(whole_by_stepping(&options)));
        assert!(!timeline.is_open_ended());
    }
}

#[test]
fn a_hopeless_search_is_not_followed_to_its_end() {
    for variant in variants() {
        let mut timeline = Timeline::new(&Options { n: 32, pins: hopeless_pins(), ..variant }).unwrap();
        assert_eq!(timeline.travel(Goal::Solution(1)), Progress::NotFound);
    }
}

#[test]
fn steps_past_the_limit_can_be_retraced() {
    let mut timeline = timeline(32, Algorithm::BruteForce);
    timeline.seek(OPEN_ENDED_LIMIT).unwrap();
    timeline.search_mut().nth(1000);
    assert_eq!(timeline.reach(Goal::Step(OPEN_ENDED_LIMIT + 10)), Progress::Arrived);
    assert_eq!(timeline.search().step(), OPEN_ENDED_LIMIT + 10);
}

#[test]
fn each_algorithm_is_open_ended_past_its_size() {
    for algorithm in backtracking() {
        // Brute force passes 2^53 steps first.
        let largest = if algorithm == Algorithm::BruteForce { 13 } else { algorithm.traits().timeline_lines };
        assert!(!timeline(largest, algorithm).is_open_ended());
        assert_eq!(timeline(largest + 1, algorithm).measure(), None);
    }
    let whole = timeline(13, Algorithm::BruteForce).measure().unwrap();
    assert_eq!((whole.solutions, whole.solutions + whole.invalid), (73_712, 13_u64.pow(13)));
}

#[test]
fn open_ended_searches_seek_both_ways() {
    for algorithm in backtracking() {
        for n in [17, 32] {
            let mut timeline = timeline(n, algorithm);
            for step in [1_000_000, 570_001, 5] {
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
        assert_seeks_as_it_steps(&options, measured, targets);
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
        prop_assert_eq!(landing(Goal::End), Some(events.len() as u64));
        if options.algorithm.traits().local {
            return Ok(());
        }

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
