//go:build js && wasm

package ui

import (
	"errors"
	"fmt"

	"github.com/collapselab/collapselab/core/corpus"
	"github.com/collapselab/collapselab/wasm/browser"
)

// Supplied makes an attempt, and again after fetching each file of the corpus that it lacks. It waits for those.
func (a *App) Supplied(attempt func() error) error {
	for {
		err := attempt()
		missing, lacks := errors.AsType[corpus.MissingError](err)
		if !lacks {
			return err
		}
		loading := notice{text: "Loading the words…"}
		a.notice = loading
		a.Wake()
		data, err := browser.Await(a.glue.Call("load", missing.Name))
		if a.Wake(); a.notice == loading {
			a.notice = notice{}
		}
		if err != nil {
			return fmt.Errorf("%s could not be loaded; check the connection and try again", missing.Name)
		}
		corpus.Supply(missing.Name, browser.BytesFromJS(data))
	}
}

// soon makes an attempt at once, or if that lacks a file, when that has come, unless the user has moved on by then.
func (a *App) soon(attempt func() error) error {
	err, epoch := attempt(), a.epoch
	if _, lacks := errors.AsType[corpus.MissingError](err); !lacks {
		return err
	}
	go func() {
		a.Report(a.Supplied(func() error {
			if a.epoch != epoch {
				return nil
			}
			return attempt()
		}))
	}()
	return nil
}
