package opengl

import "testing"

func TestIntegratedGPUsAreKnownByName(t *testing.T) {
	for name, want := range map[string]bool{
		"Intel(R) UHD Graphics 620":                            true,
		"Mesa Intel(R) Xe Graphics (TGL GT2)":                  true,
		"Intel(R) Arc(TM) Graphics":                            true,
		"Intel(R) Arc(TM) 140V GPU (16GB)":                     true,
		"AMD Radeon(TM) Graphics":                              true,
		"AMD Radeon Graphics (radeonsi, renoir, LLVM 15.0.6)":  true,
		"AMD Radeon(TM) Vega 8 Graphics":                       true,
		"AMD Radeon 780M Graphics":                             true,
		"AMD Custom GPU 0405 (radeonsi, vangogh, LLVM 15.0.7)": true,
		"Apple M2":                       true,
		"Intel(R) Arc(TM) A770 Graphics": false,
		"Mesa Intel(R) Arc(tm) B580 Graphics (BMG G21)":       false,
		"AMD Radeon Graphics (radeonsi, navi33, LLVM 17.0.6)": false,
		"AMD Radeon RX 6800M":                                 false,
		"Radeon RX Vega 56":                                   false,
		"AMD Radeon Pro 5500M OpenGL Engine":                  false,
		"NVIDIA GeForce RTX 3060 Laptop GPU/PCIe/SSE2":        false,
		"llvmpipe (LLVM 15.0.6, 256 bits)":                    false,
	} {
		if got := describe(name).Integrated; got != want {
			t.Errorf("%s: integrated is %v", name, got)
		}
	}
}
