//go:build js && wasm

package ui

import (
	"errors"
	"fmt"
	"time"

	"github.com/collapselab/collapselab/core/breath"
	"github.com/collapselab/collapselab/core/corpus"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
)

// A Learner is a lab for which a document can take too long to prepare within a frame.
type Learner interface {
	// Knows reports whether Show would be quick.
	Knows(d scene.Document) bool
	// Learn makes it so. The page goes on meanwhile.
	Learn(d scene.Document) error
}

// unknown returns the lab that has yet to learn a document, or nil.
func (a *App) unknown(d scene.Document) Learner {
	if learner, learns := a.labNamed(scene.HeadOf(d.Scene).Lab).(Learner); learns && !learner.Knows(d) {
		return learner
	}
	return nil
}

// Learn waits until a document can be opened at once, or is refused.
func (a *App) Learn(d scene.Document) error {
	if learner := a.unknown(d); learner != nil {
		return a.patiently(func() error { return learner.Learn(d) })
	}
	return nil
}

// patiently does long work with rests for the browser, and again after fetching each file of the corpus that it lacks.
func (a *App) patiently(work func() error) (err error) {
	loading := notice{text: "Loading the words…"}
	defer func() {
		if a.Wake(); a.notice == loading {
			a.notice = notice{}
		}
	}()
	for {
		breath.During(func() { err = work() }, func() { time.Sleep(2 * time.Millisecond) })
		missing, lacks := errors.AsType[corpus.MissingError](err)
		if !lacks {
			return err
		}
		a.notice = loading
		a.Wake()
		data, err := browser.Await(a.glue.Call("load", missing.Name))
		if err != nil {
			return fmt.Errorf("%s could not be loaded; check the connection and try again", missing.Name)
		}
		corpus.Supply(missing.Name, browser.BytesFromJS(data))
	}
}

// soon opens a document at once, or when it has been learned, unless the user has moved on by then.
func (a *App) soon(d scene.Document, open func() error) error {
	if a.unknown(d) == nil {
		return open()
	}
	epoch := a.epoch
	go func() {
		err := a.Learn(d)
		if err == nil && a.epoch == epoch {
			err = open()
		}
		a.Report(err)
	}()
	return nil
}
