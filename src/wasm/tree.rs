//! The tree's pictures.

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::cursor::Cursor;
use super::looks::Fields;
use super::painter::to_svg;
use super::{Returned, canvas, to_js};
use crate::Squares;
use crate::scene::Point;
use crate::scene::tree::{self, Camera, Drawing};
use crate::source::tree::{Branch, Neighbour, Tree, Walks};

#[derive(Serialize, Tsify)]
pub struct TreeNode {
    queens: Squares,
    /// The step that makes it, where that is known without travelling.
    step: Option<u32>,
}

impl From<&Branch> for TreeNode {
    fn from(branch: &Branch) -> Self {
        Self { queens: branch.queens, step: branch.step }
    }
}

#[derive(Serialize, Tsify)]
pub struct FirstBranch {
    /// The queens at its top, pins included.
    queens: Squares,
    /// How far below the root that is: 0 if the whole tree fits.
    depth: u8,
    /// The levels of the picture, the root's included.
    levels: usize,
    leaves: f64,
    camera: Camera,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct TreePainter {
    walks: Walks,
    drawing: Option<Drawing>,
}

#[wasm_bindgen]
impl TreePainter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Lays the tree out, ready to be painted, written or pointed at.
    #[wasm_bindgen(unchecked_return_type = "TreeView | undefined")]
    pub fn draw(&mut self, cursor: &Cursor, width: f32, height: f32, look: JsValue) -> Returned {
        let look = Fields(look).tree_look(Point::new(width, height));
        let tree = Tree::of(&cursor.0, &mut self.walks);
        self.drawing = tree.as_ref().map(|tree| tree::draw(tree, &cursor.0.moment(), &look));
        Ok(to_js(&self.drawing.as_ref().map(|drawing| drawing.view)))
    }

    pub fn paint(&self, context: &Context, palette: &Array, look: JsValue) -> Result<(), JsValue> {
        let font = Fields(look).font();
        self.drawing.iter().try_for_each(|drawing| canvas::paint(context, &drawing.scene, palette, &font))
    }

    pub fn svg(&self, palette: &Array, width: f32, height: f32, look: JsValue) -> Option<String> {
        Some(to_svg(&self.drawing.as_ref()?.scene, Point::new(width, height), palette, &Fields(look)))
    }

    #[wasm_bindgen(js_name = nodeNear, unchecked_return_type = "TreeNode | undefined")]
    pub fn node_near(&self, x: f32, y: f32, reach: f32) -> Returned {
        let node = self.drawing.as_ref().and_then(|drawing| drawing.node_near(Point::new(x, y), reach));
        Ok(to_js(&node.map(TreeNode::from)))
    }

    #[wasm_bindgen(unchecked_return_type = "TreeNode | undefined")]
    pub fn neighbour(&mut self, cursor: &Cursor, which: usize) -> Returned {
        let node =
            Tree::of(&cursor.0, &mut self.walks).and_then(|tree| tree.neighbour(Neighbour::ALL[which]));
        Ok(to_js(&node.as_ref().map(TreeNode::from)))
    }

    #[wasm_bindgen(js_name = firstBranch, unchecked_return_type = "FirstBranch | undefined")]
    pub fn first_branch(&mut self, cursor: &Cursor, leaves: f64) -> Returned {
        Ok(to_js(&Tree::of(&cursor.0, &mut self.walks).and_then(|tree| {
            let (Branch { queens, depth, weight, .. }, camera) = tree::first_branch(&tree, leaves)?;
            Some(FirstBranch { queens, depth, levels: tree.tiers.len(), leaves: weight, camera })
        })))
    }
}
