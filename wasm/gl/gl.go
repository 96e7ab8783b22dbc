//go:build js && wasm

// Package gl wraps as much of WebGL2 as the labs use, on the one canvas that lies under the stage.
package gl

import (
	"image"
	"syscall/js"
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"
	"honnef.co/go/js/dom/v2"

	"github.com/collapselab/collapselab/wasm/browser"
)

// The names of WebGL2's that the labs need.
const (
	Triangles     = 0x0004
	UnsignedByte  = 0x1401
	Short         = 0x1402
	UnsignedInt   = 0x1405
	Float         = 0x1406
	ArrayBuffer   = 0x8892
	ElementBuffer = 0x8893
	DepthTest     = 0x0b71
	DepthBit      = 0x0100
	ColourBit     = 0x4000

	dynamicDraw = 0x88e8
	rgba        = 0x1908
)

// A Context is the canvas's. What is made with it lasts for one Generation, which ends when the browser takes the context away.
type Context struct {
	js.Value
	Generation int
	Size       image.Point

	canvas js.Value
	lost   bool
}

var shared *Context

// Open returns the context, or nil if the browser has no WebGL2. It calls wake when a lost one comes back.
func Open(wake func()) *Context {
	if shared == nil {
		canvas := browser.Element("#space").Value
		shared = &Context{Value: canvas.Call("getContext", "webgl2", map[string]any{"alpha": false}), Generation: 1, canvas: canvas}
		browser.Listen(canvas, "webglcontextlost", func(e *dom.BasicEvent) {
			e.PreventDefault() // which asks for it back
			shared.lost = true
			wake()
		})
		browser.Listen(canvas, "webglcontextrestored", func(*dom.BasicEvent) {
			shared.lost, shared.Generation = false, shared.Generation+1
			wake()
		})
	}
	if shared.IsNull() {
		return nil
	}
	return shared
}

// Trouble says why a subject cannot be drawn with what Open returned, or nothing if it can.
func Trouble(c *Context, subject string) string {
	switch {
	case c == nil:
		return subject + " needs WebGL2, which this browser lacks or has switched off. The other labs and the exports work without it."
	case c.Lost():
		return "The browser has taken the graphics away for now. The picture comes back by itself."
	default:
		return ""
	}
}

// Lost reports whether nothing can be drawn for now.
func (c *Context) Lost() bool { return c.lost || c.Call("isContextLost").Bool() }

// Begin aims at the canvas, at a size.
func (c *Context) Begin(size image.Point) {
	if size != c.Size {
		c.Size = size
		c.canvas.Set("width", size.X)
		c.canvas.Set("height", size.Y)
	}
	c.Call("bindFramebuffer", framebuffer, nil)
	c.Call("viewport", 0, 0, size.X, size.Y)
}

// Picture returns what has just been drawn.
func (c *Context) Picture() *image.NRGBA {
	img, pixels := image.NewNRGBA(image.Rectangle{Max: c.Size}), js.Global().Get("Uint8Array").New(4*c.Size.X*c.Size.Y)
	c.Call("readPixels", 0, 0, c.Size.X, c.Size.Y, rgba, UnsignedByte, pixels)
	for y := range c.Size.Y {
		js.CopyBytesToGo(img.Pix[y*img.Stride:][:img.Stride], pixels.Call("subarray", (c.Size.Y-1-y)*img.Stride))
	}
	return img
}

// staging carries bytes across, so that a frame leaves no garbage.
var staging js.Value

func reserve(size int) {
	if staging.IsUndefined() || staging.Length() < size {
		staging = js.Global().Get("Uint8Array").New(size)
	}
}

// staged returns a slice as a Uint8Array, which is good until the next call.
func staged[T any](values []T) js.Value {
	data := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(*new(T))))
	reserve(len(data))
	js.CopyBytesToJS(staging, data)
	return staging.Call("subarray", 0, len(data))
}

// Upload binds a buffer and fills it.
func Upload[T any](c *Context, target int, buffer js.Value, values []T) {
	c.Call("bindBuffer", target, buffer)
	c.Call("bufferData", target, staged(values), dynamicDraw)
}

// Attribute fills a new buffer with a value for each vertex, of some numbers of a type. Bytes count from 0 to 1.
func Attribute[T any](c *Context, location int, values []T, numbers, kind int) js.Value {
	buffer := c.Call("createBuffer")
	Upload(c, ArrayBuffer, buffer, values)
	c.Call("enableVertexAttribArray", location)
	c.Call("vertexAttribPointer", location, numbers, kind, kind == UnsignedByte, 0, 0)
	return buffer
}

// A Program is two shaders.
type Program struct {
	c        *Context
	value    js.Value
	uniforms map[string]js.Value
}

// Program compiles GLSL ES 3.00. A fault in that is the programmer's.
func (c *Context) Program(vertex, fragment string) *Program {
	const fragmentShader, vertexShader, linkStatus = 0x8b30, 0x8b31, 0x8b82
	p, log := &Program{c, c.Call("createProgram"), map[string]js.Value{}}, ""
	for kind, source := range map[int]string{vertexShader: vertex, fragmentShader: fragment} {
		if shader := c.Call("createShader", kind); !shader.IsNull() {
			c.Call("shaderSource", shader, "#version 300 es\nprecision highp float;\n"+source)
			c.Call("compileShader", shader)
			c.Call("attachShader", p.value, shader)
			log += c.Call("getShaderInfoLog", shader).String()
		}
	}
	if c.Call("linkProgram", p.value); !c.Call("getProgramParameter", p.value, linkStatus).Truthy() && !c.Lost() {
		panic(log + c.Call("getProgramInfoLog", p.value).String())
	}
	return p
}

// Use makes it the current one, with uniforms given as pairs of name and value: an int, a float64, a vector or a matrix.
func (p *Program) Use(pairs ...any) {
	p.c.Call("useProgram", p.value)
	for i := 0; i < len(pairs); i += 2 {
		name := pairs[i].(string)
		if _, known := p.uniforms[name]; !known {
			p.uniforms[name] = p.c.Call("getUniformLocation", p.value, name)
		}
		at := p.uniforms[name]
		switch v := pairs[i+1].(type) {
		case int:
			p.c.Call("uniform1i", at, v)
		case float64:
			p.c.Call("uniform1f", at, v)
		case mgl64.Vec3:
			p.c.Call("uniform3f", at, v[0], v[1], v[2])
		case mgl64.Mat4:
			numbers := make([]any, len(v))
			for i := range v {
				numbers[i] = v[i]
			}
			p.c.Call("uniformMatrix4fv", at, false, numbers)
		}
	}
}
