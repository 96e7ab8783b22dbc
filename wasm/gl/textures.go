//go:build js && wasm

package gl

import "syscall/js"

const (
	framebuffer     = 0x8d40
	depthAttachment = 0x8d00
	texture2D       = 0x0de1
	texture3D       = 0x806f
	texture0        = 0x84c0
)

// texture makes one that is smooth and does not repeat, and leaves it bound to a unit.
func (c *Context) texture(unit, target int) js.Value {
	const magnify, minify, wrapS, wrapT, wrapR, linear, clamp = 0x2800, 0x2801, 0x2802, 0x2803, 0x8072, 0x2601, 0x812f
	t := c.Call("createTexture")
	c.Call("activeTexture", texture0+unit)
	c.Call("bindTexture", target, t)
	for name, value := range map[int]int{magnify: linear, minify: linear, wrapS: clamp, wrapT: clamp, wrapR: clamp} {
		c.Call("texParameteri", target, name, value)
	}
	return t
}

// DepthMap makes a texture for a sampler2DShadow on a unit, and returns a function that clears it and aims at it.
func (c *Context) DepthMap(unit, side int) (begin func()) {
	const depth24, compareMode, compareToTexture = 0x81a6, 0x884c, 0x884e
	t, target := c.texture(unit, texture2D), c.Call("createFramebuffer")
	c.Call("texStorage2D", texture2D, 1, depth24, side, side)
	c.Call("texParameteri", texture2D, compareMode, compareToTexture)
	c.Call("bindFramebuffer", framebuffer, target)
	c.Call("framebufferTexture2D", framebuffer, depthAttachment, texture2D, t, 0)
	return func() {
		c.Call("bindFramebuffer", framebuffer, target)
		c.Call("viewport", 0, 0, side, side)
		c.Call("clear", DepthBit)
	}
}

// Volume makes a texture of bytes for a sampler3D on a unit, and returns a function that fills it.
func (c *Context) Volume(unit, width, height, depth int) (fill func(values []byte)) {
	const r8, red, unpackAlignment = 0x8229, 0x1903, 0x0cf5
	c.texture(unit, texture3D)
	c.Call("texStorage3D", texture3D, 1, r8, width, height, depth)
	c.Call("pixelStorei", unpackAlignment, 1)
	return func(values []byte) {
		c.Call("activeTexture", texture0+unit)
		c.Call("texSubImage3D", texture3D, 0, 0, 0, 0, width, height, depth, red, UnsignedByte, staged(values))
	}
}

// TableWidth is how many rows of a [Table] lie side by side in its texture.
const TableWidth = 2048

// A Table is rows of three numbers, for a shader to look up with texelFetch.
type Table struct {
	c       *Context
	texture js.Value
	unit    int
}

// Table makes one for a sampler2D on a unit.
func (c *Context) Table(unit int) Table {
	const magnify, minify, nearest = 0x2800, 0x2801, 0x2600
	t := Table{c, c.texture(unit, texture2D), unit}
	c.Call("texParameteri", texture2D, magnify, nearest)
	c.Call("texParameteri", texture2D, minify, nearest)
	t.Fill(nil)
	return t
}

// Bind puts it on its unit.
func (t Table) Bind() {
	t.c.Call("activeTexture", texture0+t.unit)
	t.c.Call("bindTexture", texture2D, t.texture)
}

// Fill replaces its rows.
func (t Table) Fill(rows [][3]float32) {
	const rgb32f, rgb = 0x8815, 0x1907
	height := len(rows)/TableWidth + 1
	reserve(12 * TableWidth * height)
	t.Bind()
	t.c.Call("texImage2D", texture2D, 0, rgb32f, TableWidth, height, 0, rgb, Float, js.Global().Get("Float32Array").New(staged(rows).Get("buffer"), 0, 3*TableWidth*height))
}

// Delete frees it.
func (t Table) Delete() { t.c.Call("deleteTexture", t.texture) }

// LargestTexture returns the longest side that one may have.
func (c *Context) LargestTexture() int {
	const maxTextureSize, atLeast = 0x0d33, 2048
	if size := c.Call("getParameter", maxTextureSize); size.Truthy() {
		return size.Int()
	}
	return atLeast
}
