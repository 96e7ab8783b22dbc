package picture

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"strings"
	"testing"
)

func TestTranslucentColoursOfAPaletteStayExact(t *testing.T) {
	faint := color.NRGBA{201, 77, 13, 3}
	data, _ := PNG(image.NewPaletted(image.Rect(0, 0, 2, 2), color.Palette{faint}))
	if img, err := Decode(data); err != nil || img.NRGBAAt(1, 1) != faint {
		t.Fatalf("got %v, %v", img, err)
	}
}

func TestRefusals(t *testing.T) {
	small, _ := PNG(image.NewGray(image.Rect(0, 0, 8, 8)))
	huge := append([]byte{}, small...)
	binary.BigEndian.PutUint64(huge[16:], 50_000<<32|50_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for data, fault := range map[string]string{"hello": "not a PNG", string(small[:45]): "damaged", string(huge): "50000 × 50000 pixels is past the limit"} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("got %v, want %q", err, fault)
		}
	}
}
