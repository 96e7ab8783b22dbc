// Package watch is the state of a page that shows the solver at work, without the page.
package watch

import (
	"maps"
	"slices"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Session shows one scene at a time. It rebuilds only what an edit touched.
type Session struct {
	Scene    scene.Collapse
	Files    scene.Files
	Board    *model.Board
	Timeline *timeline.Timeline

	learned []learning
	problem *wfc.Problem
	target  player.Position
	length  int // of the run before the last edit, as a guess while the new one is unknown

	slow    slowMotion
	inquiry inquiry

	dials        map[model.Kind][]int
	settings     []float64
	settingsStep int
}

// Show switches to a scene, or reports why not and keeps the last one.
func (s *Session) Show(next scene.Collapse, files scene.Files) error {
	commit, err := s.prepare(next, files)
	if err == nil {
		commit()
	}
	return err
}

// prepare does all of Show that can fail.
func (s *Session) prepare(next scene.Collapse, files scene.Files) (commit func(), err error) {
	board, err := s.boardFor(next, files)
	if err != nil {
		return nil, err
	}
	problem, err := next.Setup().Problem(board)
	return func() { s.switchTo(next, files, board, problem) }, err
}

func (s *Session) switchTo(next scene.Collapse, files scene.Files, board *model.Board, problem *wfc.Problem) {
	if board == s.Board {
		s.length = s.Length()
	} else {
		s.length = 0
	}
	if board == s.Board && sameStart(problem, s.problem) && next.Setup().SameWholes(s.Scene.Setup().Constraints) {
		s.Timeline.Edit(problem.Edits)
	} else {
		s.Timeline, s.problem = timeline.New(problem), problem
		s.Timeline.Seek(s.target.Step)
	}
	if s.Board == nil || board.Model != s.Board.Model {
		s.dials = map[model.Kind][]int{}
	}
	s.Scene, s.Files, s.Board, s.settings = next, files, board, nil
}

func (s *Session) boardFor(next scene.Collapse, files scene.Files) (*model.Board, error) {
	size := next.Setup()
	if s.Scene == nil || !(learning{source: s.Scene.Source(), files: s.Files}).isOf(next.Source(), files) {
		if m := s.Learned(next.Source(), files); m != nil {
			return size.Board(m)
		}
		m, err := next.Source().Model(files)
		if err != nil {
			return nil, err
		}
		return size.Board(m)
	}
	if b := s.Board; b.Table != nil || size.Width == b.Width && size.Height == b.Height && size.Periodic == b.Periodic {
		return b, nil
	}
	return size.Board(s.Board.Model)
}

func sameStart(a, b *wfc.Problem) bool {
	return a.Seed == b.Seed && a.Heuristic == b.Heuristic && a.Recovery == b.Recovery &&
		slices.Equal(a.Weights, b.Weights) && maps.EqualFunc(a.Pinned, b.Pinned, slices.Equal)
}

// Seek implements [player.Track].
func (s *Session) Seek(to player.Position) {
	s.target = to
	s.Timeline.Seek(to.Step)
}

// Known implements [player.Track].
func (s *Session) Known() (step int, ended bool) { return s.Timeline.Known() }

// NextLandmark implements [player.Track] with the next contradiction.
func (s *Session) NextLandmark(step int) (int, bool) { return s.Timeline.NextContradiction(step) }

// Length returns the number of steps that the timeline should make room for.
func (s *Session) Length() int {
	known, ended := s.Known()
	if ended {
		return max(known, 1)
	}
	return max(known, s.length, 1)
}
