//! What a moment and a tree say of a search is true of it.

mod support;

use queenstep::source::tree::{Branch, Neighbour, Outcome, Status, Tree, Walks};
use queenstep::source::{Direction, MisjudgedKind, Moment, Source};
use queenstep::{Algorithm, By, Event, Goal, Mistake, Options, Search, Square, Until};
use support::sources::{classroom, each_step, go, recorded, recording, search_at, shared_line};

fn mistaken(n: u8, mistake: Mistake) -> Options {
    Options { mistake: Some(mistake), ..Options::new(n) }
}

fn attackers(moment: &Moment, square: Square) -> Vec<Square> {
    moment.snapshot.queens.iter().filter(|&queen| shared_line(queen, square).is_some()).collect()
}

#[test]
fn every_attack_is_true_and_none_on_the_steps_square_is_left_out() {
    for options in classroom() {
        for source in [search_at(&options, 0), recorded(&options)] {
            let is_blind =
                options.algorithm.traits().tests_only_full_boards && matches!(source, Source::Search(_));
            each_step(source, 2000, |_, moment| {
                for attack in &moment.attacks {
                    assert!(moment.snapshot.queens.contains(attack.from), "{options:?}");
                    assert_eq!(shared_line(attack.from, attack.to), Some(attack.direction.name()));
                }
                match moment.event() {
                    Some(Event::Place(_)) if is_blind => assert_eq!(moment.attacks, []),
                    Some(Event::Place(square) | Event::Reject(square)) => {
                        let told = moment.attacks.iter().take_while(|attack| attack.to == square);
                        assert_eq!(
                            told.map(|attack| attack.from).collect::<Vec<_>>(),
                            attackers(moment, square)
                        );
                    }
                    Some(Event::Invalid) => assert!(!moment.attacks.is_empty()),
                    _ => {}
                }
            });
        }
    }
}

#[test]
fn a_safe_square_that_is_refused_has_a_true_cause() {
    let mut kinds = Vec::new();
    for options in classroom() {
        each_step(search_at(&options, 0), 2000, |_, moment| {
            let refused =
                moment.event().filter(|event| matches!(event, Event::Reject(_))).and_then(Event::square);
            let safe = refused.filter(|&square| attackers(moment, square).is_empty());
            assert_eq!(moment.misjudged.is_some(), safe.is_some(), "{options:?}");
            let Some((square, misjudged)) = safe.zip(moment.misjudged) else { return };
            let queen = misjudged.queen;
            kinds.push(misjudged.kind);
            if misjudged.kind == MisjudgedKind::Stale {
                assert!(moment.stale.contains(queen));
                assert!(queen == square || shared_line(queen, square).is_some_and(|line| line != "row"));
            } else {
                assert!(moment.snapshot.queens.contains(queen));
                assert_eq!(queen.row.abs_diff(queen.col), square.row.abs_diff(square.col));
            }
        });
    }
    assert!(MisjudgedKind::ALL.iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn of_two_stale_marks_the_cause_is_the_one_that_is_tested_first() {
    let moment = search_at(&mistaken(4, Mistake::NoUndo), 19).moment();
    assert_eq!(moment.event(), Some(Event::Reject(Square::new(0, 3))));
    assert!(moment.stale.contains(Square::new(1, 2)));
    assert_eq!(moment.misjudged.map(|it| it.queen), Some(Square::new(1, 3)));
}

#[test]
fn a_mirrored_index_adds_no_attack_to_a_true_one() {
    let moment = search_at(&mistaken(4, Mistake::AbsIndex), 11).moment();
    assert_eq!(moment.event(), Some(Event::Reject(Square::new(2, 0))));
    assert_eq!(moment.attacks.iter().map(|attack| attack.from).collect::<Vec<_>>(), [Square::new(0, 0)]);
}

#[test]
fn the_attack_that_a_buggy_test_lets_through_is_shown() {
    let mut accepted = 0;
    each_step(search_at(&mistaken(6, Mistake::OneDiagonal), 0), 5000, |_, moment| {
        if matches!(moment.event(), Some(Event::Place(_))) {
            assert!(moment.attacks.iter().all(|attack| attack.direction == Direction::Rising));
            accepted += moment.attacks.len();
        }
    });
    assert!(accepted > 0);
}

#[test]
fn sightlines_by_rows_are_those_by_columns_transposed() {
    let scan = |by| Options { algorithm: Algorithm::Scan, by: Some(by), ..Options::new(6) };
    let mut read = 0;
    each_step(search_at(&scan(By::Rows), 0), 300, |source, moment| {
        let mut other = search_at(&scan(By::Columns), source.step()).moment().sightlines;
        other.iter_mut().flatten().for_each(|square| *square = Square::new(square.col, square.row));
        assert_eq!(moment.sightlines, other);
        read += other.concat().len();
    });
    assert!(read > 0);
}

#[test]
fn a_recording_has_the_stack_of_the_search_that_made_it() {
    for options in classroom().into_iter().filter(|options| options.algorithm.traits().rejects) {
        if options.until == Until::First {
            continue;
        }
        let mut search = search_at(&options, 0);
        each_step(recorded(&options), 300, |source, moment| {
            go(&mut search, Goal::Step(source.step()));
            let filling = |moment: &Moment| -> Vec<_> {
                moment.levels.iter().map(|level| level.line.map(|_| *level)).collect()
            };
            assert_eq!(filling(moment), filling(&search.moment()), "{options:?} {}", source.step());
            assert_eq!(moment.dead_end, search.moment().dead_end);
        });
    }
}

#[test]
fn queens_that_are_not_a_stack_have_no_tree() {
    let [first, second] = [Square::new(0, 0), Square::new(1, 2)];
    let out_of_order = recording(4, &[Event::Place(first), Event::Place(second), Event::Remove(first)]);
    let twice = recording(4, &[Event::Place(first), Event::Place(first)]);
    let local = search_at(&Options { algorithm: Algorithm::MinConflicts, ..Options::new(6) }, 3);
    for source in [out_of_order, twice, recording(4, &[Event::Remove(first)]), local] {
        assert!(Tree::of(&source, &mut Walks::default()).is_none());
        assert_eq!(source.moment().levels, []);
    }
}

/// Every node down to a depth, in the order of their visits.
fn nodes(tree: &Tree, top: Branch, depth: u8) -> Vec<Branch> {
    let below = if top.depth < depth { tree.children(&top) } else { Vec::new() };
    [top].into_iter().chain(below.into_iter().flat_map(|child| nodes(tree, child, depth))).collect()
}

#[test]
fn a_tree_has_a_node_for_each_placement_and_a_stub_for_each_refusal() {
    let mut walks = Walks::default();
    for options in classroom().into_iter().filter(|options| !options.algorithm.traits().local) {
        each_step(search_at(&options, 0), 5, |source, moment| {
            let (tree, whole) = (Tree::of(source, &mut walks).unwrap(), source.whole().unwrap().1);
            let all = nodes(&tree, tree.root, u8::MAX);
            let count = |is: &dyn Fn(&Branch) -> bool| all.iter().filter(|node| is(node)).count() as u64;
            assert_eq!(all.len() as u64, whole.placed + 1, "{options:?}");
            assert_eq!(count(&|node| node.status != Status::ToCome), moment.snapshot.placed as u64 + 1);
            assert_eq!(
                all.iter().map(|node| u64::from(node.refused.count_ones())).sum::<u64>(),
                whole.rejected
            );
            assert_eq!(count(&|node| node.outcome == Some(Outcome::FalseSolution)), whole.false_solutions);
            assert_eq!(tree.root.solutions, whole.solutions - whole.false_solutions);
            assert_eq!(tree.path().last().unwrap().queens, moment.snapshot.queens);
        });
    }
}

#[test]
fn eight_queens_have_the_nodes_at_each_level_that_stepping_counts() {
    let (mut search, mut counted) = (Search::new(&Options::new(8)).unwrap(), vec![1, 0, 0, 0, 0, 0, 0, 0, 0]);
    while let Some(event) = search.next() {
        counted[search.depth()] += u64::from(matches!(event, Event::Place(_)));
    }
    let source = search_at(&Options::new(8), 0);
    let tiers = Tree::of(&source, &mut Walks::default()).unwrap().tiers;
    assert_eq!(tiers.iter().map(|tier| tier.nodes).collect::<Vec<_>>(), counted);
}

#[test]
fn a_tree_laid_out_from_sizes_agrees_with_one_that_is_walked() {
    let options = Options::new(11);
    let (search, mut recording) = (search_at(&options, 777_777), recorded(&options));
    go(&mut recording, Goal::Step(777_777));
    let [sized, walked] =
        [&search, &recording].map(|source| Tree::of(source, &mut Walks::default()).unwrap());
    assert_eq!((sized.is_walked(), walked.is_walked()), (false, true));
    let facts = |tree: &Tree| -> Vec<_> {
        let all = nodes(tree, tree.root, 4).into_iter().chain(tree.path());
        all.map(|node| {
            (node.queens, node.order, node.status, node.refused, node.outcome, node.nodes, node.solutions)
        })
        .collect()
    };
    assert!(facts(&sized) == facts(&walked));
}

#[test]
fn neighbours_are_nodes_that_the_search_reaches() {
    let neighbour = |options: &Options, step, which| {
        let source = search_at(options, step);
        Tree::of(&source, &mut Walks::default()).unwrap().neighbour(which).and_then(|node| node.step)
    };
    let (all, first) = (Options::new(4), Options { until: Until::First, ..Options::new(4) });
    assert_eq!(Neighbour::ALL.map(|which| neighbour(&all, 0, which)), [None, Some(1), None, None]);
    assert_eq!(
        Neighbour::ALL.map(|which| neighbour(&all, 22, which)),
        [Some(0), Some(26), Some(1), Some(40)]
    );
    assert_eq!(neighbour(&first, 22, Neighbour::Next), None);
}
