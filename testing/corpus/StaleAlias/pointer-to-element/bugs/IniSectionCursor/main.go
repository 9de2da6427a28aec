// Keys after an include should be counted in the open section, but the include moves the sections and the cursor is left behind.

package main

import (
	"fmt"
	"strconv"
	"strings"
)

type section struct {
	name string
	keys int
}

type config struct {
	sections []section
	warnings []string
}

func (c *config) open(name string) *section {
	c.sections = append(c.sections, section{name, 0})
	return &c.sections[len(c.sections)-1]
}

func (c *config) parse(lines []string) bool {
	current := c.open("global")
	for i, line := range lines {
		switch {
		case line == "" || strings.HasPrefix(line, ";"):
			continue
		case strings.HasPrefix(line, "["):
			if !strings.HasSuffix(line, "]") {
				return false
			}
			current = c.open(strings.Trim(line, "[]"))
		case strings.HasPrefix(line, "include "):
			c.open(strings.TrimPrefix(line, "include ")) // want: StaleAlias
		case strings.Contains(line, "="):
			current.keys++ // want: StaleAlias
		default:
			c.warnings = append(c.warnings, "line "+strconv.Itoa(i+1))
		}
	}
	return true
}

func main() {
	c := &config{}
	ok := c.parse([]string{"a=1", "[db]", "host=x", "; note", "include tls", "port=5", "oops", "user=u"})
	for _, s := range c.sections {
		fmt.Println(s.name, s.keys)
	}
	fmt.Println(ok, c.warnings)
}
