//go:build js && wasm

// Package api is the Go side of the script API in collapselab.js.
package api

import (
	"fmt"
	"syscall/js"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
)

var methods = map[string]func(args []js.Value) (any, error){
	"run": func(args []js.Value) (any, error) {
		d, err := document(args)
		if err != nil {
			return nil, err
		}
		result, err := d.Scene.Run(d.Files)
		if err != nil {
			return nil, err
		}
		return toJS(result)
	},
	"export": func(args []js.Value) (any, error) {
		d, err := document(args)
		if err != nil {
			return nil, err
		}
		var options scene.ExportOptions
		if err := scene.Decode([]byte(args[3].String()), &options); err != nil {
			return nil, err
		}
		file, err := d.Scene.Export(d.Files, args[2].String(), options)
		return browser.BytesToJS(file), err
	},
	"link": func(args []js.Value) (any, error) {
		d, err := document(args)
		if err != nil {
			return nil, err
		}
		if err := d.Scene.Check(d.Files); err != nil {
			return nil, err
		}
		return d.Link(), nil
	},
	"open": func(args []js.Value) (any, error) {
		d, err := scene.Open(args[0].String())
		if err != nil {
			return nil, err
		}
		fields, err := toJS(d.Scene)
		opened := map[string]any{"scene": fields, "files": FilesToJS(d.Files)}
		if d.Notice != "" {
			opened["notice"] = d.Notice
		}
		return opened, err
	},
}

// Serve gives the host a function call(method, ...args) that returns {value} or {error}.
func Serve(host js.Value) {
	host.Set("call", js.FuncOf(func(_ js.Value, args []js.Value) (answer any) {
		defer func() {
			if cause := recover(); cause != nil {
				answer = map[string]any{"error": fmt.Sprint("internal error: ", cause)}
			}
		}()
		value, err := methods[args[0].String()](args[1:])
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return map[string]any{"value": value}
	}))
}

// document reads the arguments that most methods start with: a scene's JSON and its files.
func document(args []js.Value) (d scene.Document, err error) {
	if d.Scene, err = scene.Parse([]byte(args[0].String())); err != nil {
		return d, err
	}
	d.Files, err = FilesFromJS(args[1])
	return d, err
}
