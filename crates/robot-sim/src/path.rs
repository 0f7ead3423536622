//! A map of where a robot went, which never outgrows a screen.

use std::collections::HashSet;
use std::fmt;

use crate::orientation::Orientation;
use crate::pose::Pose;
use crate::robot::Step;

/// A cell takes two columns, which makes it about square and the map at most 79 columns wide.
const MAX_WIDTH: i128 = 40;
const MAX_HEIGHT: i128 = 24;

/// Indexed by the sides that the path leaves through: north 1, east 2, south 4 and west 8.
const GLYPHS: [char; 16] =
    ['·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// A drawing of a robot's path, with north on top.
///
/// It holds at most 40 by 24 cells, and halves its scale whenever the path outgrows that.
///
/// ```
/// use robot_sim::{PathMap, SimulatedRobot};
///
/// let mut robot = SimulatedRobot::default();
/// let mut map = PathMap::new(robot.pose());
/// for step in robot.trace("ARAA")? {
///     map.record(step);
/// }
/// assert_eq!(map.to_string(), "┌───>\nS · ·\nS start, > end");
/// # Ok::<(), robot_sim::RobotError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PathMap {
    start: Pose,
    end: Pose,
    /// A cell of the map is `2^zoom` cells of the grid on each side.
    zoom: u32,
    south_west: Cell,
    north_east: Cell,
    exits: HashSet<Exit>,
}

/// A cell of the map, counted from the start; the distance between two `i64`s needs an `i128`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Cell {
    x: i128,
    y: i128,
}

/// A side of a cell that the path crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Exit {
    cell: Cell,
    side: Orientation,
}

impl Cell {
    const START: Self = Self { x: 0, y: 0 };

    fn zoomed_out(self, zoom: u32) -> Self {
        Self { x: self.x >> zoom, y: self.y >> zoom }
    }

    fn neighbour(self, side: Orientation) -> Self {
        let [east, north] = side.step().map(i128::from);
        Self { x: self.x + east, y: self.y + north }
    }
}

impl PathMap {
    /// The map of a robot that stands at `start`.
    pub fn new(start: Pose) -> Self {
        let (south_west, north_east) = (Cell::START, Cell::START);
        Self { start, end: start, zoom: 0, south_west, north_east, exits: HashSet::new() }
    }

    /// Adds the robot's next step.
    pub fn record(&mut self, step: Step) {
        let (from, to) = (self.cell_of(self.end), self.cell_of(step.pose));
        self.end = step.pose;
        if from == to {
            return;
        }
        let side = step.pose.bearing;
        self.exits.insert(Exit { cell: to.neighbour(side.turned_right(2)), side });
        self.exits.insert(Exit { cell: to, side: side.turned_right(2) });
        self.south_west = Cell { x: self.south_west.x.min(to.x), y: self.south_west.y.min(to.y) };
        self.north_east = Cell { x: self.north_east.x.max(to.x), y: self.north_east.y.max(to.y) };
        while self.north_east.x - self.south_west.x >= MAX_WIDTH
            || self.north_east.y - self.south_west.y >= MAX_HEIGHT
        {
            self.zoom_out();
        }
    }

    fn cell_of(&self, pose: Pose) -> Cell {
        let x = i128::from(pose.x) - i128::from(self.start.x);
        let y = i128::from(pose.y) - i128::from(self.start.y);
        Cell { x, y }.zoomed_out(self.zoom)
    }

    fn zoom_out(&mut self) {
        self.zoom += 1;
        self.south_west = self.south_west.zoomed_out(1);
        self.north_east = self.north_east.zoomed_out(1);
        self.exits = (self.exits.iter())
            .filter(|exit| exit.cell.zoomed_out(1) != exit.cell.neighbour(exit.side).zoomed_out(1))
            .map(|exit| Exit { cell: exit.cell.zoomed_out(1), side: exit.side })
            .collect();
    }

    fn crosses(&self, cell: Cell, side: Orientation) -> bool {
        self.exits.contains(&Exit { cell, side })
    }

    fn glyph(&self, cell: Cell) -> char {
        if cell == self.cell_of(self.end) {
            ARROWS[self.end.bearing as usize]
        } else if cell == Cell::START {
            'S'
        } else {
            let sides = Orientation::ALL.into_iter().filter(|&side| self.crosses(cell, side));
            GLYPHS[sides.map(|side| 1 << side as usize).sum::<usize>()]
        }
    }

    fn write_legend(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.cell_of(self.end);
        if end == Cell::START {
            write!(f, "{} start and end", self.glyph(end))?;
        } else {
            write!(f, "S start, {} end", self.glyph(end))?;
        }
        if self.zoom > 0 {
            write!(f, ", scale 1:{}", 1_u128 << self.zoom)?;
        }
        Ok(())
    }
}

impl fmt::Display for PathMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in (self.south_west.y..=self.north_east.y).rev() {
            for x in self.south_west.x..self.north_east.x {
                let cell = Cell { x, y };
                let link = if self.crosses(cell, Orientation::East) { '─' } else { ' ' };
                write!(f, "{}{link}", self.glyph(cell))?;
            }
            writeln!(f, "{}", self.glyph(Cell { x: self.north_east.x, y }))?;
        }
        self.write_legend(f)
    }
}
