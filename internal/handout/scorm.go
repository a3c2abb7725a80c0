package handout

import (
	"archive/zip"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"hangman/internal/session"
)

// manifest describes a SCORM 1.2 package of one page. It takes an ID and a title.
const manifest = xml.Header + `<manifest identifier="hangman-%[1]s" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>%[2]s</title>
      <item identifier="homework" identifierref="page" isvisible="true">
        <title>%[2]s</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`

// writeSCORM writes the page as a SCORM 1.2 zip. The page itself looks for a learning platform to report to.
func (h Homework) writeSCORM(w io.Writer, s *session.Session) error {
	var title strings.Builder
	if err := xml.EscapeText(&title, []byte(h.Title)); err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	create := func(name string) (io.Writer, error) {
		return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: s.Now()})
	}
	part, err := create("imsmanifest.xml")
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(part, manifest, h.ID, title.String()); err != nil {
		return err
	}
	if part, err = create("index.html"); err != nil {
		return err
	}
	if err := h.writePage(part, s); err != nil {
		return err
	}
	return archive.Close()
}
