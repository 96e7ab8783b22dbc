package tab

import (
	"math"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Point scrolls to an element, and returns the point that lies some shares across and down it.
func (t *Tab) Point(selector string, across, down float64) (x, y float64) {
	t.Helper()
	var box []float64
	t.Until(selector+" to be usable", func() (any, bool) {
		box = Eval[[]float64](t, `(() => {
			const element = document.querySelector(%q);
			if (!element || element.ariaDisabled === 'true' || document.querySelector('main[aria-busy=true]')) return [];
			element.scrollIntoView({ block: 'nearest' });
			const box = element.getBoundingClientRect();
			return [box.x, box.y, box.width, box.height];
		})()`, selector)
		return "none", len(box) > 0
	})
	return box[0] + across*box[2], box[1] + down*box[3]
}

// Click clicks the middle of an element with the mouse.
func (t *Tab) Click(selector string) {
	t.Helper()
	t.ClickAt(selector, 0.5, 0.5)
}

// ClickAt clicks some shares across and down an element.
func (t *Tab) ClickAt(selector string, across, down float64) {
	t.Helper()
	t.Do(chromedp.MouseClickXY(t.Point(selector, across, down)))
}

// Cell returns the middle of a square of a board that fills the stage.
func (t *Tab) Cell(x, y, width, height int) (float64, float64) {
	t.Helper()
	left, top := t.Point("#stage", 0, 0)
	right, bottom := t.Point("#stage", 1, 1)
	pitch := min((right-left)/float64(width), (bottom-top)/float64(height))
	if pitch >= 4 { // as the camera does
		pitch = math.Floor(pitch)
	}
	return (left+right)/2 + pitch*(float64(x)+0.5-float64(width)/2), (top+bottom)/2 + pitch*(float64(y)+0.5-float64(height)/2)
}

// ClickCell clicks such a square.
func (t *Tab) ClickCell(x, y, width, height int) {
	t.Helper()
	t.Do(chromedp.MouseClickXY(t.Cell(x, y, width, height)))
}

// Hover moves the mouse over an element.
func (t *Tab) Hover(selector string, across, down float64) {
	t.Helper()
	x, y := t.Point(selector, across, down)
	t.Do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
}

// Drag presses the mouse at one share across an element, moves it to another, and lets go.
func (t *Tab) Drag(selector string, from, to float64) {
	t.Helper()
	start, y := t.Point(selector, from, 0.5)
	end, _ := t.Point(selector, to, 0.5)
	t.DragXY(start, y, end, y)
}

// DragXY drags the mouse from one point of the window to another.
func (t *Tab) DragXY(fromX, fromY, toX, toY float64) {
	t.Helper()
	const moves = 6
	mouse := func(kind input.DispatchMouseEventType, way float64, buttons int64) {
		x, y := fromX+(toX-fromX)*way, fromY+(toY-fromY)*way
		Call(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, Buttons: buttons, ClickCount: 1})
	}
	mouse(chromedp.MousePressed, 0, 1)
	for i := range moves {
		mouse(chromedp.MouseMoved, float64(i+1)/moves, 1)
	}
	mouse(chromedp.MouseReleased, 1, 0)
}

// Press presses keys.
func (t *Tab) Press(keys string, modifiers ...chromedp.Modifier) {
	t.Helper()
	t.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// Type replaces the text of an input or picks from a list by typing, and then leaves the control.
func (t *Tab) Type(selector, text string) {
	t.Helper()
	t.Point(selector, 0, 0)
	Eval[any](t, `(control => { control.focus(); control.select?.() })(document.querySelector(%q))`, selector)
	t.Press(text + kb.Tab)
	Eval[any](t, `document.activeElement.blur()`)
}

// Drop drops files or folders on the stage, which unlike a panel is never replaced in mid-drag.
func (t *Tab) Drop(paths ...string) {
	t.Helper()
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
		Call(t, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 700, Y: 400, Data: data})
	}
}

// Paste presses Ctrl+V.
func (t *Tab) Paste() {
	t.Helper()
	Call(t, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: kb.KeyDown, Key: "v", Modifiers: int64(chromedp.ModifierCtrl), Commands: []string{"paste"},
	})
}
