// Package explore is the state of a page that edits a maze and searches it, without the page.
package explore

import (
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
)

// A Session shows one scene at a time. A step takes one cell from the frontier, in every lane.
type Session struct {
	Scene  *scene.Maze
	Files  scene.Files
	Course *scene.Course
	Lanes  []*Lane

	surveyor scene.Surveyor
	target   player.Position
	ready    bool
	version  Version
}

// A Version differs whenever what the session shows does.
type Version int

// Show switches to a scene, or reports why not and keeps the last one.
func (s *Session) Show(next *scene.Maze, files scene.Files) error {
	c, err := s.surveyor.Course(next, files)
	if err != nil {
		return err
	}
	lanes := make([]*Lane, len(next.Methods()))
	copy(lanes, s.Lanes)
	for i, method := range next.Methods() {
		if lanes[i] == nil {
			lanes[i] = &Lane{}
		}
		if l := lanes[i]; l.Graph != c.Graph || l.Asked != method || l.Start != c.Start || l.Goal != c.Goal {
			l.begin(c, method)
		}
	}
	s.Scene, s.Files, s.Course, s.Lanes, s.ready = next, files, c, lanes, false
	return nil
}

// Seek implements [player.Track]. A near position is reached at once, so that a quick second key finds its ticks counted.
func (s *Session) Seek(to player.Position) {
	if to != s.target {
		s.target, s.ready = to, false
		s.Work()
	}
}

// Known implements [player.Track].
func (s *Session) Known() (step int, ended bool) {
	ended = true
	for _, l := range s.Lanes {
		if l.End == nil {
			step, ended = max(step, l.Steps), false
		} else {
			step = max(step, l.End.Steps)
		}
	}
	return step, ended
}

// Ticks implements [player.Track].
func (s *Session) Ticks() (ticks int) {
	for _, l := range s.Lanes {
		if s.ready {
			ticks = max(ticks, l.ticks())
		}
	}
	return ticks
}

// NextLandmark implements [player.Track]. Only a race has any: the steps at which its searches end.
func (s *Session) NextLandmark(step int) (next int, found bool) {
	for _, l := range s.Lanes {
		if s.Scene.View == "race" && l.End != nil && l.End.Steps > step && (!found || l.End.Steps < next) {
			next, found = l.End.Steps, true
		}
	}
	return next, found
}

// Length returns the number of steps that the timeline should make room for.
func (s *Session) Length() int {
	last, _ := s.Known()
	return max(last, 1)
}

// Step returns the step that is shown.
func (s *Session) Step() (step int) {
	for _, l := range s.Lanes {
		step = max(step, l.Steps)
	}
	return step
}

// Work does a millisecond or so of searching in each lane, and reports false if there was none to do.
func (s *Session) Work() bool {
	if s.ready {
		return false
	}
	s.ready = true
	for _, l := range s.Lanes {
		s.ready = !l.work(s.target) && s.ready
	}
	s.version++
	return true
}

// Ready reports whether the position that was sought is reached.
func (s *Session) Ready() bool { return s.ready }

// Version returns that of what is shown.
func (s *Session) Version() Version { return s.version }
