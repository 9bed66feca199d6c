//! What the pictures show is true of the board, and fits in them.

mod support;

use queenstep::scene::board::{self, Detail, Indices, Look, MARGINS};
use queenstep::scene::motion::Motion;
use queenstep::scene::tree::{self, Camera, Drawing, Form, Style};
use queenstep::scene::{Figure, Ink, Labels, Point, Scene, Shape, svg};
use queenstep::source::tree::{Tree, Walks};
use queenstep::source::{Moment, Source};
use queenstep::{Algorithm, Event, Goal, Options, Square};
use support::sources::{classroom, each_step, go, recorded, search_at, shared_line};

const SIZE: f32 = 600.0;
const WHOLE: Option<Camera> = Some(Camera { centre: 0.5, zoom: 1.0 });

fn picture(moment: &Moment, look: Look) -> Scene {
    board::draw(moment, SIZE, &look, &Motion::default())
}

fn square_at(n: u8, Point { x, y }: Point) -> Square {
    let index = |at: f32| {
        ((f64::from(at / SIZE) - MARGINS.gutter) / (1.0 - MARGINS.gutter - MARGINS.rim) * f64::from(n)) as u8
    };
    Square::new(index(y), index(x))
}

fn inked(scene: &Scene, ink: Ink) -> impl Iterator<Item = &Shape> {
    scene.shapes.iter().filter(move |shape| shape.ink == ink && shape.alpha > 0.0)
}

fn texts(scene: &Scene) -> Vec<(Point, &str)> {
    let text = |shape| match shape {
        &Shape { figure: Figure::Text(at, _, ref text), .. } => Some((at, text.as_str())),
        _ => None,
    };
    scene.shapes.iter().filter_map(text).collect()
}

#[test]
fn the_lit_squares_are_the_safe_ones_and_every_strong_line_is_an_attack() {
    let mut lines = 0;
    for options in classroom() {
        each_step(search_at(&options, 0), 150, |_, moment| {
            let (n, queens, scene) = (moment.n, moment.snapshot.queens, picture(moment, Look::default()));
            let lit =
                inked(&scene, Ink::Safe).filter(|shape| shape.alpha == 1.0).map(|shape| match shape.figure {
                    Figure::Rect(near, far, _) => square_at(n, near.toward(far, 0.5)),
                    _ => panic!("a safe square is a tile"),
                });
            let is_safe = |&square: &Square| {
                queens.iter().all(|queen| queen != square && shared_line(queen, square).is_none())
            };
            let safe: Vec<_> = (0..n * n).map(|at| Square::new(at / n, at % n)).filter(is_safe).collect();
            if options.algorithm != Algorithm::ArcConsistency && !queens.is_empty() {
                assert_eq!(lit.collect::<Vec<_>>(), safe, "{options:?}");
            }
            for (ink, names) in
                [(Ink::Straight, "row column"), (Ink::Falling, "falling"), (Ink::Rising, "rising")]
            {
                for shape in inked(&scene, ink).filter(|shape| shape.alpha == 1.0 && shape.dash == 0.0) {
                    let Figure::Path(ends) = &shape.figure else { panic!("an attack is a line") };
                    let (from, to) = (square_at(n, ends[0]), square_at(n, ends[1]));
                    assert!(queens.contains(from) && names.contains(shared_line(from, to).unwrap()));
                    lines += 1;
                }
            }
        });
    }
    assert!(lines > 1000);
}

#[test]
fn a_quiz_does_not_depend_on_what_comes_next() {
    let quiz = |algorithm| {
        let mut source = search_at(&Options { algorithm, ..Options::new(8) }, 0);
        go(&mut source, Goal::Placement(1));
        picture(&source.moment(), Look { quiz: true, pointer: Some(Square::new(3, 3)), ..Look::default() })
    };
    let scene = quiz(Algorithm::Arrays);
    assert_eq!(scene.shapes, quiz(Algorithm::ArcConsistency).shapes);
    assert!(
        [Ink::Safe, Ink::Straight, Ink::Falling, Ink::Rising]
            .iter()
            .all(|&ink| inked(&scene, ink).count() == 0)
    );
}

#[test]
fn indices_and_conflicts_are_the_numbers_of_their_squares() {
    let inside = |scene: &Scene| -> Vec<(Square, u8)> {
        texts(scene).into_iter().map(|(at, text)| (square_at(8, at), text.parse().unwrap())).collect()
    };
    let bare = || Look { labels: Labels::None, ..Look::default() };
    let moment = search_at(&Options::new(8), 47).moment();
    let [sums, differences] = [Indices::Sum, Indices::Difference]
        .map(|indices| inside(&picture(&moment, Look { indices, ..bare() })));
    assert_eq!((sums.len(), differences.len()), (64, 64));
    assert!(sums.iter().all(|&(at, value)| value == at.row + at.col));
    assert!(differences.iter().all(|&(at, value)| value + at.col == at.row + 7));

    let moment = search_at(&Options { algorithm: Algorithm::MinConflicts, ..Options::new(8) }, 9).moment();
    let counts = inside(&picture(&moment, bare()));
    assert_eq!(counts.len(), 8);
    for (square, count) in counts {
        assert_eq!(
            moment.snapshot.queens.iter().filter_map(|queen| shared_line(queen, square)).count(),
            usize::from(count)
        );
    }
}

#[test]
fn labels_follow_each_notation() {
    let named = Labels::ALL.map(|labels| labels.square(8, Square::new(0, 2)));
    assert_eq!(named, ["0,2", "1,3", "c8", "1,3"]);
    assert_eq!([25, 26, 31].map(|col| Labels::Chess.column(col)), ["z", "aa", "af"]);
}

/// A canvas throws at a negative radius.
fn assert_drawable(scene: &Scene) {
    let text = svg::document(scene, Point::new(SIZE, SIZE), &|_| "\"<".into(), "'A&B'");
    assert!(!text.contains("\"\"") && !text.contains("A&B"));
    for shape in scene.shapes.iter().filter(|shape| shape.alpha > 0.0) {
        let is_sound = match shape.figure {
            Figure::Rect(near, far, radii) => {
                (near.distance(far)).is_finite() && radii.iter().all(|&radius| radius >= 0.0)
            }
            Figure::Disc(at, radius) | Figure::Text(at, radius, _) => at.x.is_finite() && radius >= 0.0,
            _ => true,
        };
        assert!(is_sound && shape.alpha <= 1.0, "{shape:?}");
    }
}

fn tree_look(width: f32, height: f32) -> tree::Look {
    let (size, labels) = (Point::new(width, height), Labels::FromZero);
    tree::Look { size, scale: 1.0, camera: None, form: Form::Live, labels, order: true, counts: true }
}

fn tree_picture(source: &Source, look: &tree::Look) -> Drawing {
    tree::draw(&Tree::of(source, &mut Walks::default()).unwrap(), &source.moment(), look)
}

#[test]
fn every_picture_can_be_drawn_at_any_size_and_phase() {
    let mut styles = Vec::new();
    for (n, step) in [(1, 0), (1, 2), (2, 3), (3, 9), (4, 17), (4, 31), (8, 982), (12, 99_999), (32, 500)] {
        let source = search_at(&Options::new(n), step);
        for size in [1.0, 40.0, 240.0, 1000.0] {
            for (detail, phase) in
                Detail::ALL.into_iter().flat_map(|detail| [0.0, 0.4, 1.0].map(|phase| (detail, phase)))
            {
                let look = Look { detail, phase, pointer: Some(Square::new(0, 0)), ..Look::default() };
                assert_drawable(&board::draw(&source.moment(), size, &look, &Motion::default()));
            }
            for zoom in [None, Some(1.0), Some(7.0), Some(40.0), Some(300.0), Some(1e18)] {
                let camera = zoom.map(|zoom| Camera { centre: 0.3, zoom });
                let drawing = tree_picture(&source, &tree::Look { camera, ..tree_look(size, size * 0.7) });
                assert_drawable(&drawing.scene);
                styles.push(drawing.view.style);
            }
        }
    }
    assert!(Style::ALL.iter().all(|style| styles.contains(style)));
}

#[test]
fn the_tree_of_four_queens_has_a_cross_for_each_refusal_so_far() {
    for source in [search_at(&Options::new(4), 0), recorded(&Options::new(4))] {
        each_step(source, 100, |source, moment| {
            let drawing = tree_picture(source, &tree::Look { counts: false, ..tree_look(240.0, 240.0) });
            let strokes =
                inked(&drawing.scene, Ink::Bad).filter(|shape| matches!(shape.figure, Figure::Path(_)));
            assert_eq!(strokes.count() as f64, 2.0 * moment.snapshot.rejected);
            assert_eq!((drawing.view.style, drawing.targets.len()), (Style::Boards, 17));
        });
    }
}

#[test]
fn following_keeps_the_searchs_node_in_view_and_a_click_finds_it() {
    let blind = Options { algorithm: Algorithm::Permutations, ..Options::new(9) };
    for options in [Options::new(6), Options::new(8), Options::new(12), blind] {
        each_step(search_at(&options, 0), 40, |source, moment| {
            let drawing = tree_picture(source, &tree_look(320.0, 300.0));
            let target =
                drawing.targets.iter().find(|target| target.branch.queens == moment.snapshot.queens).unwrap();
            let middle = target.near.toward(target.far, 0.5);
            assert!(target.near.x >= 0.0 && target.far.x <= 320.0, "{options:?} {}", source.step());
            assert_eq!(drawing.node_near(middle, 1.0).unwrap().queens, moment.snapshot.queens);
        });
    }
}

#[test]
fn a_blank_form_gives_nothing_away_and_its_key_has_every_queen() {
    let source = search_at(&Options::new(8), 0);
    let (branch, camera) =
        tree::first_branch(&Tree::of(&source, &mut Walks::default()).unwrap(), 8.0).unwrap();
    let page = |form| {
        tree_picture(
            &source,
            &tree::Look {
                form,
                camera: Some(camera),
                labels: Labels::None,
                order: false,
                counts: false,
                ..tree_look(700.0, 810.0)
            },
        )
    };
    let (blank, key) = (page(Form::Blank), page(Form::Key));
    assert!(branch.weight <= 8.0 && branch.depth > 0);
    assert_eq!(
        [blank.targets.len(), key.targets.len()],
        [branch.nodes as usize + usize::from(branch.depth); 2]
    );
    assert!(
        [Ink::Queen, Ink::Bad, Ink::Good, Ink::Accent]
            .iter()
            .all(|&ink| inked(&blank.scene, ink).count() == 0)
    );
    let queens: usize = key.targets.iter().map(|target| target.branch.queens.len()).sum();
    assert_eq!(inked(&key.scene, Ink::Queen).count(), queens);
}

#[test]
fn the_bands_of_eight_queens_count_the_solutions_under_each_first_move() {
    let mut source = search_at(&Options::new(8), 0);
    let mut found = [0; 8];
    each_step(source.clone(), 20_000, |_, moment| {
        if moment.event() == Some(Event::Solution) {
            found[usize::from(moment.snapshot.queens.iter().next().unwrap().col)] += 1;
        }
    });
    go(&mut source, Goal::End);
    let drawing = tree_picture(
        &source,
        &tree::Look { camera: WHOLE, counts: false, labels: Labels::None, ..tree_look(600.0, 450.0) },
    );
    let second_band = texts(&drawing.scene).into_iter().filter(|(at, _)| (50.0..100.0).contains(&at.y));
    assert_eq!(second_band.map(|(_, text)| text.parse().unwrap()).collect::<Vec<u32>>(), found);
}
