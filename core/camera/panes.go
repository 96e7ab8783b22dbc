package camera

import "image"

// Panes divides a viewport into equal parts, in the rows and columns that show a world largest. Each has a heading above it.
func Panes(viewport, world image.Point, count, heading, gap int) (panes []image.Rectangle) {
	var size image.Point
	columns, best := 1, -1.0
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		pane := image.Pt(max((viewport.X+gap)/across-gap, 1), max((viewport.Y+gap)/down-gap-heading, 1))
		if pitch := min(float64(pane.X)/float64(world.X), float64(pane.Y)/float64(world.Y)); pitch > best {
			columns, size, best = across, pane, pitch
		}
	}
	for i := range count {
		corner := image.Pt(i%columns*(size.X+gap), heading+i/columns*(size.Y+gap+heading))
		panes = append(panes, image.Rectangle{corner, corner.Add(size)})
	}
	return panes
}
