package watch

import (
	"fmt"

	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/scene"
)

// A Pair is two sessions on one timeline. The one that ends first waits at its end.
type Pair [2]Session

// Show switches to a comparison, or reports why not and keeps the last one.
func (p *Pair) Show(next *scene.Compare, files scene.Files) error {
	sides, err := next.Sides()
	if err != nil {
		return err
	}
	var commits []func()
	for i, side := range sides {
		commit, err := p[i].prepare(side, files)
		if err != nil {
			return fmt.Errorf("scenes[%d]: %w", i, err)
		}
		commits = append(commits, commit)
	}
	for _, commit := range commits {
		commit()
	}
	return nil
}

// Seek implements [player.Track]. A pair has no slow motion.
func (p *Pair) Seek(to player.Position) {
	p[0].Seek(player.Position{Step: to.Step})
	p[1].Seek(player.Position{Step: to.Step})
}

// Ticks implements [player.Track].
func (p *Pair) Ticks() int { return 1 }

// Known implements [player.Track].
func (p *Pair) Known() (step int, ended bool) {
	a, aEnded := p[0].Known()
	b, bEnded := p[1].Known()
	if !aEnded && (bEnded || a < b) {
		return a, false
	}
	if !bEnded {
		return b, false
	}
	return max(a, b), true
}

// NextLandmark implements [player.Track].
func (p *Pair) NextLandmark(step int) (int, bool) {
	a, inA := p[0].NextLandmark(step)
	b, inB := p[1].NextLandmark(step)
	if inA && (!inB || a < b) {
		return a, true
	}
	return b, inB
}

// Length returns the number of steps that the timeline should make room for.
func (p *Pair) Length() int { return max(p[0].Length(), p[1].Length()) }

// Work does a slice for each session, and reports false if neither had anything to do.
func (p *Pair) Work() bool {
	a, b := p[0].Work(), p[1].Work()
	return a || b
}
