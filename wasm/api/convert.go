//go:build js && wasm

package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"syscall/js"
	"unsafe"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
)

var (
	object     = js.Global().Get("Object")
	uint8Array = js.Global().Get("Uint8Array")
)

// FilesToJS returns an object of Uint8Arrays.
func FilesToJS(files scene.Files) js.Value {
	entries := make([]any, 0, len(files))
	for name, data := range files {
		entries = append(entries, []any{name, browser.BytesToJS(data)})
	}
	// Unlike assignment, this treats a file named __proto__ as any other.
	return object.Call("fromEntries", entries)
}

// FilesFromJS reads an object of Uint8Arrays, or undefined.
func FilesFromJS(value js.Value) (scene.Files, error) {
	files := scene.Files{}
	if value.IsUndefined() || value.IsNull() {
		return files, nil
	}
	if value.Type() != js.TypeObject || value.InstanceOf(uint8Array) {
		return nil, errors.New("files: expected an object from names to Uint8Arrays")
	}
	names, size, most := object.Call("keys", value), 0, 0
	for i := range names.Length() {
		name := names.Index(i).String()
		array := value.Get(name)
		if !array.InstanceOf(uint8Array) {
			return nil, fmt.Errorf("files: %s is not a Uint8Array", name)
		}
		if size, most = size+array.Length(), max(most, scene.Allowance(name)); size > most {
			return nil, fmt.Errorf("files: with %s they are past the limit of %d MB", name, most>>20)
		}
		files[name] = browser.BytesFromJS(array)
	}
	return files, files.Check()
}

// FromJS reads back what a method's result was converted to.
func FromJS(value js.Value, into any) error {
	fields, plain := reflect.ValueOf(into).Elem(), object.Call("assign", object.New(), value)
	for name, field := range buffers(fields) {
		array := value.Get(name)
		if count := array.Get("byteLength").Int() / int(field.Type().Elem().Size()); count > 0 {
			field.Set(reflect.MakeSlice(field.Type(), count, count))
			js.CopyBytesToGo(bytesOf(field), uint8Array.New(array.Get("buffer")))
		}
		plain.Delete(name)
	}
	return json.Unmarshal([]byte(js.Global().Get("JSON").Call("stringify", plain).String()), into)
}

// toJS converts a struct by way of JSON, apart from its fields tagged `buffer`, which cross whole.
// It takes a function's two results, and passes an error on.
func toJS(value any, err error) (js.Value, error) {
	if err != nil {
		return js.Undefined(), err
	}
	marshal := func() ([]byte, error) { return json.Marshal(value) }
	if own, ok := value.(json.Marshaler); ok { // Marshal would scan its text again
		marshal = own.MarshalJSON
	}
	text, err := marshal()
	if err != nil {
		return js.Undefined(), err
	}
	converted := js.Global().Get("JSON").Call("parse", string(text))
	for name, field := range buffers(reflect.Indirect(reflect.ValueOf(value))) {
		number := field.Type().Elem()
		for number.Kind() == reflect.Array {
			number = number.Elem()
		}
		kind := cmp.Or(map[reflect.Kind]string{reflect.Float32: "Float32Array", reflect.Uint32: "Uint32Array"}[number.Kind()], "Uint8Array")
		converted.Set(name, js.Global().Get(kind).New(browser.BytesToJS(bytesOf(field)).Get("buffer")))
	}
	return converted, nil
}

// buffers returns a struct's fields that are tagged so. Each is a slice of values without pointers.
func buffers(value reflect.Value) map[string]reflect.Value {
	found := map[string]reflect.Value{}
	for _, field := range reflect.VisibleFields(value.Type()) {
		if name := field.Tag.Get("buffer"); name != "" {
			found[name] = value.FieldByIndex(field.Index)
		}
	}
	return found
}

func bytesOf(slice reflect.Value) []byte {
	return unsafe.Slice((*byte)(slice.UnsafePointer()), slice.Len()*int(slice.Type().Elem().Size()))
}
