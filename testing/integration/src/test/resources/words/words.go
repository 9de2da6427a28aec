// Copyright notice, which the Java keeps.

// Package words splits text.
package words

import "strings"

// Count gives the number of words in a text, née prose.
func Count(text string) int {
	return len(strings.Fields(text))
}

// Variants gives a phrase with each of two endings. It has a bug.
func Variants(phrase []string) (string, string) {
	Question := append(phrase, "?")
	exclamation := append(phrase, "!")
	return strings.Join(Question, " "), strings.Join(exclamation, " ")
}
