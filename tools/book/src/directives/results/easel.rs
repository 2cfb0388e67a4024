//! Lets `plotters` draw on a [`Canvas`], whose colours and type follow the page's theme.

use std::convert::Infallible;

use figures::draw::{at, Align, Canvas, FAINT, GRID, PLAIN};
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend,
    DrawingErrorKind,
};

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

/// Half the height of a label.
const HALF_LINE: i32 = 6;

pub struct Easel<'a> {
    canvas: &'a mut Canvas,
    size: (u32, u32),
}

impl<'a> Easel<'a> {
    pub fn new(canvas: &'a mut Canvas, size: (u32, u32)) -> Self {
        Easel { canvas, size }
    }
}

impl DrawingBackend for Easel<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, _: BackendColor) -> Drawn {
        self.canvas.rect(at(x, y), 1, 1, FAINT);
        Ok(())
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
    ) -> Drawn {
        self.draw_path([from, to], style)
    }

    /// `plotters` draws its grid translucent, and its axes opaque.
    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        let points: Vec<_> = path.into_iter().map(|(x, y)| at(x, y)).collect();
        self.canvas
            .polyline(&points, if style.color().alpha < 1.0 { GRID } else { FAINT });
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &S,
        (x, y): BackendCoord,
    ) -> Drawn {
        let align = match style.anchor().h_pos {
            HPos::Left => Align::Start,
            HPos::Center => Align::Middle,
            HPos::Right => Align::End,
        };
        let middle = match style.anchor().v_pos {
            VPos::Top => y + HALF_LINE,
            VPos::Center => y,
            VPos::Bottom => y - HALF_LINE,
        };
        self.canvas.aligned_text(at(x, middle), align, text, PLAIN.small());
        Ok(())
    }
}
