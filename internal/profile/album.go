package profile

import "slices"

// WordsForASticker is how many a young child finishes to earn one.
const WordsForASticker = 5

// Album holds the IDs of pictures.
type Album struct {
	// Stickers are those earned, in order, and Stars those of the words since the last.
	Stickers, Stars []string
}

// add counts a word in. The sticker is the picture of one of its words: the latest that the album lacks, if there is one.
func (a *Album) add(picture string) {
	a.Stars = append(a.Stars, picture)
	if len(a.Stars) < WordsForASticker {
		return
	}
	sticker := picture
	for _, star := range a.Stars {
		if !slices.Contains(a.Stickers, star) {
			sticker = star
		}
	}
	a.Stickers = append(a.Stickers, sticker)
	a.Stars = nil
}
