// The cursor into the scenes is taken again after every append that may move them.

package main

import (
	"fmt"
	"strconv"
	"strings"
)

type scene struct {
	title string
	lines int
}

type play struct {
	scenes   []scene
	warnings []string
}

func (p *play) open(title string) *scene {
	p.scenes = append(p.scenes, scene{title, 0})
	return &p.scenes[len(p.scenes)-1]
}

func (p *play) parse(script []string) bool {
	current := p.open("prologue")
	at := 0
	for i, line := range script {
		switch {
		case line == "":
			continue
		case strings.HasPrefix(line, "["):
			if !strings.HasSuffix(line, "]") {
				return false
			}
			current = p.open(strings.Trim(line, "[]"))
			at = len(p.scenes) - 1
		case strings.HasPrefix(line, "song "):
			p.open(line)
			current = &p.scenes[at]
		case strings.Contains(line, ":"):
			current.lines++
		default:
			p.warnings = append(p.warnings, "line "+strconv.Itoa(i+1))
		}
	}
	return true
}

func main() {
	p := &play{}
	ok := p.parse([]string{"A: hark", "[yard]", "B: who?", "song one", "A: I", "exeunt", "B: oh"})
	for _, s := range p.scenes {
		fmt.Println(s.title, s.lines)
	}
	fmt.Println(ok, p.warnings)
}
