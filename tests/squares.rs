//! A square off the board is never taken for one on it.

use queenstep::{Event, Square, Squares};

fn queens(columns: &[u8]) -> Squares {
    (0..).zip(columns).map(|(row, &col)| Square::new(row, col)).collect()
}

#[test]
fn a_solution_lies_on_its_own_board() {
    assert!(!queens(&[0, 2, 4, 1]).is_solution(4));
    for n in 0..=u8::MAX {
        assert_eq!(queens(&[1, 3, 0, 2]).is_solution(n), n == 4);
        assert!(!queens(&[]).is_solution(n));
    }
}

#[test]
fn a_set_holds_only_what_was_put_in() {
    let corner = queens(&[0]);
    for (row, col) in (0..=u8::MAX).flat_map(|row| (0..=u8::MAX).map(move |col| (row, col))) {
        assert_eq!(corner.contains(Square::new(row, col)), (row, col) == (0, 0));
    }
}

#[test]
fn an_event_prints_as_itself_wherever_it_is() {
    assert_eq!(Event::Place(Square::new(40, 0)).to_string(), "place 40 0");
    assert_eq!(Event::Reject(Square::new(255, 255)).to_string(), "reject 255 255");
}

#[test]
#[should_panic(expected = "off the widest board")]
fn it_cannot_be_packed() {
    Event::Place(Square::new(40, 0)).pack();
}

#[test]
#[should_panic(expected = "off the widest board")]
fn it_cannot_be_collected() {
    queens(&[32]);
}
