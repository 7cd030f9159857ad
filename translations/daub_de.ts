<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>die Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>dies ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>die Datei ist größer als die erlaubten %1</translation>
    </message>
    <message>
        <source>cannot read the file (%1)</source>
        <translation>die Datei lässt sich nicht lesen (%1)</translation>
    </message>
    <message>
        <source>cannot write the file (%1)</source>
        <translation>die Datei lässt sich nicht schreiben (%1)</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>dies ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>the JSON nests deeper than the limit of %1 levels</source>
        <translation>das JSON ist tiefer verschachtelt als die erlaubten %1 Stufen</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>muss ein Objekt sein</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>muss eine Liste sein</translation>
    </message>
    <message>
        <source>refers to %1[%2], which does not exist</source>
        <translation>verweist auf %1[%2], das es nicht gibt</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>%1 gibt es nicht</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>muss eine Zahl sein</translation>
    </message>
    <message>
        <source>is %1, but must be from %2 to %3</source>
        <translation>ist %1, muss aber von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>muss Text sein</translation>
    </message>
    <message>
        <source>is &quot;%1&quot;, but must be one of: %2</source>
        <translation>ist „%1“, muss aber eines von diesen sein: %2</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>das Dokument</translation>
    </message>
    <message>
        <source>must be a list of %1 numbers</source>
        <translation>muss eine Liste von %1 Zahlen sein</translation>
    </message>
    <message>
        <source>the file is truncated or damaged</source>
        <translation>die Datei ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the file is not of the kind that its name says</source>
        <translation>die Datei ist nicht von der Art, die ihr Name angibt</translation>
    </message>
    <message>
        <source>the file lacks its part &quot;%1&quot;</source>
        <translation>der Datei fehlt ihr Teil „%1“</translation>
    </message>
    <message>
        <source>the part &quot;%1&quot; is damaged</source>
        <translation>der Teil „%1“ ist beschädigt</translation>
    </message>
    <message>
        <source>has no triangles</source>
        <translation>hat keine Dreiecke</translation>
    </message>
    <message>
        <source>this is not a Daub project</source>
        <translation>dies ist kein Daub-Projekt</translation>
    </message>
    <message>
        <source>the project has format version %1 and needs a newer Daub; this one reads up to version %2</source>
        <translation>das Projekt hat die Formatversion %1 und braucht ein neueres Daub; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>is used twice</source>
        <translation>kommt zweimal vor</translation>
    </message>
    <message>
        <source>must have length 1</source>
        <translation>muss die Länge 1 haben</translation>
    </message>
    <message>
        <source>is on a surface that the level does not have</source>
        <translation>liegt auf einer Oberfläche, die das Level nicht hat</translation>
    </message>
    <message>
        <source>is for a layer that does not exist, or is one too many</source>
        <translation>gehört zu einer Ebene, die es nicht gibt, oder ist eine zu viel</translation>
    </message>
    <message>
        <source>Painted faces lose the %1 texture of the material &quot;%2&quot;: it cannot be baked.</source>
        <translation>Bemalte Flächen verlieren die Textur %1 des Materials „%2“: Sie lässt sich nicht backen.</translation>
    </message>
    <message>
        <source>%1 × %2 m on &quot;%3&quot; (%4)</source>
        <translation>%1 × %2 m auf „%3“ (%4)</translation>
    </message>
    <message>
        <source>the textures would take %1, and the budget is %2</source>
        <translation>die Texturen bräuchten %1, und das Budget ist %2</translation>
    </message>
    <message>
        <source>the file would be about %1, and a .glb holds %2</source>
        <translation>die Datei wäre etwa %1 groß, und eine .glb fasst %2</translation>
    </message>
    <message>
        <source>this is the file that the level came from; export under another name</source>
        <translation>aus dieser Datei stammt das Level; exportieren Sie unter einem anderen Namen</translation>
    </message>
    <message>
        <source>its mesh has no %1, which an optimiser may have stripped</source>
        <translation>dem Mesh fehlt %1, das ein Optimierer entfernt haben könnte</translation>
    </message>
    <message>
        <source>its mesh is skinned or morphs</source>
        <translation>das Mesh hat ein Skelett oder Morph-Ziele</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Paint is left out, because its sidecar files are missing: %1.</source>
        <translation>Bemalung wird ausgelassen, weil ihre Begleitdateien fehlen: %1.</translation>
    </message>
    <message>
        <source>Only the first of several records is read on the material %1.</source>
        <translation>Beim Material %1 wird nur der erste von mehreren Datensätzen gelesen.</translation>
    </message>
    <message>
        <source>Paint is left out on the material %1: %2.</source>
        <translation>Die Bemalung des Materials %1 wird ausgelassen: %2.</translation>
    </message>
    <message>
        <source>its mask coordinates reach too far</source>
        <translation>die Maskenkoordinaten reichen zu weit</translation>
    </message>
    <message>
        <source>its mask coordinates do not match its vertices</source>
        <translation>die Maskenkoordinaten passen nicht zu den Vertices</translation>
    </message>
    <message>
        <source>its mask coordinates are not a planar projection</source>
        <translation>die Maskenkoordinaten sind keine ebene Projektion</translation>
    </message>
    <message>
        <source>this holds no level</source>
        <translation>hierin ist kein Level</translation>
    </message>
    <message>
        <source>Paint Script</source>
        <translation>Malskript</translation>
    </message>
    <message>
        <source>The script&apos;s field %1 is not known, and is ignored.</source>
        <translation>Das Feld %1 des Skripts ist unbekannt und wird ignoriert.</translation>
    </message>
    <message>
        <source>names the layer &quot;%1&quot;, which does not exist</source>
        <translation>nennt die Ebene „%1“, die es nicht gibt</translation>
    </message>
    <message>
        <source>has no surface within %1 m</source>
        <translation>hat im Umkreis von %1 m keine Oberfläche</translation>
    </message>
    <message>
        <source>is on a skinned or morphing mesh, which cannot be painted</source>
        <translation>liegt auf einem Mesh mit Skelett oder Morph-Zielen, das sich nicht bemalen lässt</translation>
    </message>
    <message>
        <source>must list at least one point</source>
        <translation>muss mindestens einen Punkt nennen</translation>
    </message>
    <message>
        <source>is on a face that is too large or too thin to paint</source>
        <translation>liegt auf einer Fläche, die zum Bemalen zu groß oder zu schmal ist</translation>
    </message>
    <message>
        <source>The script&apos;s %1 skipped faces that already hold %2 layers.</source>
        <translation>%1 des Skripts hat Flächen übersprungen, die schon %2 Ebenen tragen.</translation>
    </message>
    <message>
        <source>its record has more than %1 layers</source>
        <translation>der Datensatz hat mehr als %1 Ebenen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; leads outside the .glb&apos;s folder, and is not followed</source>
        <translation>der Pfad „%1“ führt aus dem Ordner der .glb hinaus und wird nicht verfolgt</translation>
    </message>
    <message>
        <source>has no area</source>
        <translation>hat keine Fläche</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels, and the limit is %3 a side</source>
        <translation>das Bild hat %1 × %2 Pixel, erlaubt sind %3 je Seite</translation>
    </message>
    <message>
        <source>this is not an image in a supported format</source>
        <translation>dies ist kein Bild in einem unterstützten Format</translation>
    </message>
    <message>
        <source>KTX2 images cannot be decoded</source>
        <translation>KTX2-Bilder können nicht dekodiert werden</translation>
    </message>
    <message>
        <source>the image is damaged (%1)</source>
        <translation>das Bild ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>cannot encode a JPEG image</source>
        <translation>ein JPEG-Bild lässt sich nicht kodieren</translation>
    </message>
    <message>
        <source>the file has no triangles to paint on</source>
        <translation>die Datei hat keine Dreiecke zum Bemalen</translation>
    </message>
    <message>
        <source>A texture is left out: %1.</source>
        <translation>Eine Textur wird ausgelassen: %1.</translation>
    </message>
    <message>
        <source>the model cannot be read (%1)</source>
        <translation>das Modell lässt sich nicht lesen (%1)</translation>
    </message>
    <message>
        <source>a painted face holds a triangle that does not exist, or that another face holds</source>
        <translation>eine bemalte Fläche enthält ein Dreieck, das es nicht gibt oder das zu einer anderen Fläche gehört</translation>
    </message>
    <message>
        <source>is not a glTF component type</source>
        <translation>ist kein Komponententyp von glTF</translation>
    </message>
    <message>
        <source>reaches past the end of its buffer view</source>
        <translation>reicht über das Ende seiner Pufferansicht hinaus</translation>
    </message>
    <message>
        <source>must hold whole numbers</source>
        <translation>muss ganze Zahlen enthalten</translation>
    </message>
    <message>
        <source>replaces an element that does not exist</source>
        <translation>ersetzt ein Element, das es nicht gibt</translation>
    </message>
    <message>
        <source>the data is more than the %1 that a .glb can hold</source>
        <translation>die Daten übersteigen die %1, die eine .glb fasst</translation>
    </message>
    <message>
        <source>the file has no complete .glb header</source>
        <translation>die Datei hat keinen vollständigen .glb-Kopf</translation>
    </message>
    <message>
        <source>this is glTF version %1, and only version 2 can be read</source>
        <translation>dies ist glTF der Version %1, und nur Version 2 ist lesbar</translation>
    </message>
    <message>
        <source>the file is truncated: it has %1 of its %2 bytes</source>
        <translation>die Datei ist abgeschnitten: Sie hat %1 von %2 Bytes</translation>
    </message>
    <message>
        <source>a chunk reaches past the end of the file</source>
        <translation>ein Abschnitt reicht über das Ende der Datei hinaus</translation>
    </message>
    <message>
        <source>the file does not start with a JSON chunk</source>
        <translation>die Datei beginnt nicht mit einem JSON-Abschnitt</translation>
    </message>
    <message>
        <source>names an attribute that the Draco data lacks</source>
        <translation>nennt ein Attribut, das den Draco-Daten fehlt</translation>
    </message>
    <message>
        <source>has damaged Draco data (%1)</source>
        <translation>enthält beschädigte Draco-Daten (%1)</translation>
    </message>
    <message>
        <source>has a stride or count that does not fit its mode</source>
        <translation>hat eine Schrittweite oder Anzahl, die nicht zum Modus passt</translation>
    </message>
    <message>
        <source>holds damaged data</source>
        <translation>enthält beschädigte Daten</translation>
    </message>
    <message>
        <source>the file is not embedded</source>
        <translation>die Datei ist nicht eingebettet</translation>
    </message>
    <message>
        <source>reaches past the end of its buffer</source>
        <translation>reicht über das Ende seines Puffers hinaus</translation>
    </message>
    <message>
        <source>differ in their number of elements</source>
        <translation>unterscheiden sich in der Zahl ihrer Elemente</translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 instances</source>
        <translation>das Level hat mehr als die erlaubten %1 Instanzen</translation>
    </message>
    <message>
        <source>this is not a glTF file: it has no &quot;asset&quot;</source>
        <translation>dies ist keine glTF-Datei: Ihr fehlt &quot;asset&quot;</translation>
    </message>
    <message>
        <source>the file needs the extension %1, which is not supported</source>
        <translation>die Datei braucht die Erweiterung %1, die nicht unterstützt wird</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is not shown: %2.</source>
        <translation>Die Textur „%1“ wird nicht gezeigt: %2.</translation>
    </message>
    <message>
        <source>the glTF is not valid (%1)</source>
        <translation>das glTF ist ungültig (%1)</translation>
    </message>
    <message>
        <source>holds a primitive with no valid attributes</source>
        <translation>enthält ein Primitiv ohne gültige Attribute</translation>
    </message>
    <message>
        <source>has two parents, or is its own ancestor</source>
        <translation>hat zwei Eltern oder ist sein eigener Vorfahr</translation>
    </message>
    <message>
        <source>holds a position that is not a finite number</source>
        <translation>enthält eine Position, die keine endliche Zahl ist</translation>
    </message>
    <message>
        <source>does not have one element for each vertex</source>
        <translation>hat nicht ein Element je Vertex</translation>
    </message>
    <message>
        <source>refers to a vertex that does not exist</source>
        <translation>verweist auf einen Vertex, den es nicht gibt</translation>
    </message>
    <message>
        <source>the level has more than the limit of %L1 triangles</source>
        <translation>das Level hat mehr als die erlaubten %L1 Dreiecke</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies further than the limit of %2 m from the origin</source>
        <translation>„%1“ liegt weiter als die erlaubten %2 m vom Ursprung entfernt</translation>
    </message>
    <message>
        <source>cannot create a temporary folder (%1)</source>
        <translation>ein temporärer Ordner lässt sich nicht anlegen (%1)</translation>
    </message>
    <message>
        <source>cannot start %1, which reads this format (%2)</source>
        <translation>%1, das dieses Format liest, lässt sich nicht starten (%2)</translation>
    </message>
    <message>
        <source>the file is damaged: the reader for its format crashed on it</source>
        <translation>die Datei ist beschädigt: Der Leser für ihr Format ist daran abgestürzt</translation>
    </message>
    <message>
        <source>this is not a .glb file: it does not start with &quot;glTF&quot;</source>
        <translation>dies ist keine .glb-Datei: Sie beginnt nicht mit „glTF“</translation>
    </message>
    <message>
        <source>this kind of file is not supported; levels are read from: %1</source>
        <translation>diese Art von Datei wird nicht unterstützt; Level werden gelesen aus: %1</translation>
    </message>
    <message>
        <source>the level cannot be prepared for picking (Embree error %1)</source>
        <translation>das Level lässt sich nicht für Strahlabfragen vorbereiten (Embree-Fehler %1)</translation>
    </message>
    <message>
        <source>the decal would be %L1 × %L2 m, and the limit is %3 m a side</source>
        <translation>das Decal wäre %L1 × %L2 m groß, erlaubt sind %3 m je Seite</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Windrose</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>Riss</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Laub</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Efeu</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>Fleck</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Plaster</source>
        <translation>Putz</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Roof tiles</source>
        <translation>Dachziegel</translation>
    </message>
    <message>
        <source>the octree is damaged: node %1 %2</source>
        <translation>der Octree ist beschädigt: Knoten %1 %2</translation>
    </message>
    <message>
        <source>has children below the tree&apos;s depth</source>
        <translation>hat Kinder unterhalb der Tiefe des Baums</translation>
    </message>
    <message>
        <source>is a block above the tree&apos;s depth</source>
        <translation>ist ein Block oberhalb der Tiefe des Baums</translation>
    </message>
    <message>
        <source>refers to a block beyond the leaf data</source>
        <translation>verweist auf einen Block hinter den Blattdaten</translation>
    </message>
    <message>
        <source>has children beyond the last node</source>
        <translation>hat Kinder hinter dem letzten Knoten</translation>
    </message>
    <message>
        <source>must span from 0 to %1 voxels on each axis</source>
        <translation>muss auf jeder Achse 0 bis %1 Voxel umfassen</translation>
    </message>
    <message>
        <source>the voxel format version %1 is newer than the 1.x that Daub reads</source>
        <translation>die Version %1 des Voxelformats ist neuer als die 1.x, die Daub liest</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known voxel format version</source>
        <translation>„%1“ ist keine bekannte Version des Voxelformats</translation>
    </message>
    <message>
        <source>its leaf size is %1, and only 4 can be read</source>
        <translation>die Blattgröße ist %1, und nur 4 ist lesbar</translation>
    </message>
    <message>
        <source>the file has %1 bytes, and its .json describes %2</source>
        <translation>die Datei hat %1 Bytes, ihre .json beschreibt aber %2</translation>
    </message>
    <message>
        <source>voxels are read from a .voxel.json or a .voxel.bin file</source>
        <translation>Voxel werden aus einer .voxel.json- oder .voxel.bin-Datei gelesen</translation>
    </message>
    <message>
        <source>voxels of %1 m need more than the %2 nodes that the format holds; try a voxel size of %3 m</source>
        <translation>Voxel zu %1 m brauchen mehr als die %2 Knoten, die das Format fasst; versuchen Sie eine Voxelgröße von %3 m</translation>
    </message>
    <message>
        <source>the level has no triangles</source>
        <translation>das Level hat keine Dreiecke</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available. Daub needs a display with a graphics driver or Mesa; where there is no display, run it under xvfb-run</source>
        <translation>OpenGL 3.3 ist nicht verfügbar. Daub braucht eine Anzeige mit Grafiktreiber oder Mesa; ohne Anzeige läuft es unter xvfb-run</translation>
    </message>
    <message>
        <source>the graphics driver cannot make a picture of %1 × %2 pixels</source>
        <translation>der Grafiktreiber kann kein Bild mit %1 × %2 Pixeln erzeugen</translation>
    </message>
    <message>
        <source>the graphics driver rejects this shader: %1</source>
        <translation>der Grafiktreiber lehnt diesen Shader ab: %1</translation>
    </message>
    <message>
        <source>--%1 must be three numbers, such as 1,0.5,-2, and not &quot;%2&quot;</source>
        <translation>--%1 muss aus drei Zahlen bestehen, etwa 1,0.5,-2, nicht aus „%2“</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 wird benötigt</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3, and not &quot;%4&quot;</source>
        <translation>--%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, and not &quot;%3&quot;</source>
        <translation>--%1 muss eines von %2 sein, nicht „%3“</translation>
    </message>
    <message>
        <source>Metres in one of a level&apos;s units (default: 1).</source>
        <translation>Meter je Einheit des Levels (Vorgabe: 1).</translation>
    </message>
    <message>
        <source>The axis that points up in a level (default: y).</source>
        <translation>Die Achse, die im Level nach oben zeigt (Vorgabe: y).</translation>
    </message>
    <message>
        <source>Where an INCLUDE export&apos;s sidecars are, if not beside it.</source>
        <translation>Wo die Begleitdateien eines INCLUDE-Exports liegen, wenn nicht daneben.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>--scale and --up correct a level, and cannot change a project</source>
        <translation>--scale und --up korrigieren ein Level und können kein Projekt ändern</translation>
    </message>
    <message>
        <source>the project holds no voxels</source>
        <translation>das Projekt enthält keine Voxel</translation>
    </message>
    <message>
        <source>the output&apos;s name must end in %1</source>
        <translation>der Name der Ausgabe muss auf %1 enden</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>Blend paint into textures (the default), or write it as data.</source>
        <translation>Die Bemalung in Texturen mischen (Vorgabe) oder als Daten schreiben.</translation>
    </message>
    <message>
        <source>Bake: write colour as JPEG.</source>
        <translation>Bake: Farbe als JPEG schreiben.</translation>
    </message>
    <message>
        <source>Cut large faces into pages (the default), or give each one blurrier image.</source>
        <translation>Große Flächen in Seiten schneiden (Vorgabe) oder jeder ein unschärferes Bild geben.</translation>
    </message>
    <message>
        <source>Refuse if the new textures need more GPU memory (default: %1).</source>
        <translation>Ablehnen, wenn die neuen Texturen mehr GPU-Speicher brauchen (Vorgabe: %1).</translation>
    </message>
    <message>
        <source>Usage: daub-cli COMMAND [options]

Commands:</source>
        <translation>Aufruf: daub-cli BEFEHL [Optionen]

Befehle:</translation>
    </message>
    <message>
        <source>
INPUT is a .daub project or a level (%1).
V is a .voxel.json, its .voxel.bin, or a project.
&quot;daub-cli COMMAND --help&quot; lists a command&apos;s options.</source>
        <translation>
INPUT ist ein .daub-Projekt oder ein Level (%1).
V ist eine .voxel.json, ihre .voxel.bin oder ein Projekt.
„daub-cli BEFEHL --help“ nennt die Optionen eines Befehls.</translation>
    </message>
    <message>
        <source>Print the result as one JSON object.</source>
        <translation>Das Ergebnis als ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Usage: daub-cli %1 [options]
%2

%3</source>
        <translation>Aufruf: daub-cli %1 [Optionen]
%2

%3</translation>
    </message>
    <message>
        <source>the usage is: daub-cli %1 [options]</source>
        <translation>der Aufruf lautet: daub-cli %1 [Optionen]</translation>
    </message>
    <message>
        <source>a command is needed</source>
        <translation>ein Befehl wird benötigt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command</source>
        <translation>„%1“ ist kein Befehl</translation>
    </message>
    <message>
        <source>%1 (see --help)</source>
        <translation>%1 (siehe --help)</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>Size: %1</source>
        <translation>Größe: %1</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>Dreiecke: %1</translation>
    </message>
    <message>
        <source>Faces: %1, of which %2 painted</source>
        <translation>Flächen: %1, davon %2 bemalt</translation>
    </message>
    <message>
        <source>Layers: %1</source>
        <translation>Ebenen: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Decals: %1</source>
        <translation>Decals: %1</translation>
    </message>
    <message>
        <source>Wrote %1. Painted faces: %2.</source>
        <translation>%1 wurde geschrieben. Bemalte Flächen: %2.</translation>
    </message>
    <message>
        <source>Kept: %1. Moved: %2. Orphaned: %3.</source>
        <translation>Erhalten: %1. Verschoben: %2. Verwaist: %3.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>The paint script.</source>
        <translation>Das Malskript.</translation>
    </message>
    <message>
        <source>Write the built-in sample.</source>
        <translation>Das eingebaute Beispiel schreiben.</translation>
    </message>
    <message>
        <source>Describe a project or a level.</source>
        <translation>Ein Projekt oder ein Level beschreiben.</translation>
    </message>
    <message>
        <source>Apply a paint script.</source>
        <translation>Ein Malskript anwenden.</translation>
    </message>
    <message>
        <source>Swap a project&apos;s level, and keep its paint.</source>
        <translation>Das Level eines Projekts tauschen und die Bemalung behalten.</translation>
    </message>
    <message>
        <source>Write a level as the .glb that Daub works on.</source>
        <translation>Ein Level als die .glb schreiben, mit der Daub arbeitet.</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Version: %1</translation>
    </message>
    <message>
        <source>Grid: %1 × %2 × %3 voxels of %4 m</source>
        <translation>Gitter: %1 × %2 × %3 Voxel zu %4 m</translation>
    </message>
    <message>
        <source>Solid voxels: %1</source>
        <translation>Feste Voxel: %1</translation>
    </message>
    <message>
        <source>must be whole numbers</source>
        <translation>muss aus ganzen Zahlen bestehen</translation>
    </message>
    <message>
        <source>In metres (default: %1).</source>
        <translation>In Metern (Vorgabe: %1).</translation>
    </message>
    <message>
        <source>Describe a voxel file.</source>
        <translation>Eine Voxeldatei beschreiben.</translation>
    </message>
    <message>
        <source>Take points and rays in the file&apos;s own space, not the engine&apos;s.</source>
        <translation>Punkte und Strahlen im Raum der Datei verstehen, nicht in dem der Engine.</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Starts inside solid</source>
        <translation>Beginnt im Festen</translation>
    </message>
    <message>
        <source>Hit at %1</source>
        <translation>Treffer bei %1</translation>
    </message>
    <message>
        <source>Voxel: %1; %2; %3</source>
        <translation>Voxel: %1; %2; %3</translation>
    </message>
    <message>
        <source>Point: %1</source>
        <translation>Punkt: %1</translation>
    </message>
    <message>
        <source>Normal: %L1; %L2; %L3</source>
        <translation>Normale: %L1; %L2; %L3</translation>
    </message>
    <message>
        <source>Mesh at %1</source>
        <translation>Mesh bei %1</translation>
    </message>
    <message>
        <source>, gap %1</source>
        <translation>, Abstand %1</translation>
    </message>
    <message>
        <source>Build Voxels</source>
        <translation>Voxel erzeugen</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Erzeugen…</translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation>Voxelgröße</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The voxels could not be opened.</source>
        <translation>Die Voxel konnten nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Load Voxels</source>
        <translation>Voxel laden</translation>
    </message>
    <message>
        <source>Open Voxels</source>
        <translation>Voxel öffnen</translation>
    </message>
    <message>
        <source>Voxels (*.voxel.json)</source>
        <translation>Voxel (*.voxel.json)</translation>
    </message>
    <message>
        <source>Building voxels…</source>
        <translation>Voxel werden erzeugt…</translation>
    </message>
    <message>
        <source>The voxels could not be built.</source>
        <translation>Die Voxel konnten nicht erzeugt werden.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Another language shows from the next start.</source>
        <translation>Eine andere Sprache gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Autosave every</source>
        <translation>Automatisch sichern alle</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Memory for undo</source>
        <translation>Speicher für den Verlauf</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Alt+drag, or Shift+middle drag</source>
        <translation>Alt+Ziehen oder Umschalt+mittlere Taste</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Middle drag, or Alt+Shift+drag</source>
        <translation>Mittlere Taste oder Alt+Umschalt+Ziehen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Right drag with W A S D Q E</source>
        <translation>Rechte Taste mit W A S D Q E</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Strg+Ziehen</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>%1 wird geladen…</translation>
    </message>
    <message>
        <source>The image could not be loaded.</source>
        <translation>Das Bild konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Daub cannot start.</source>
        <translation>Daub kann nicht starten.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>these options need --screenshot</source>
        <translation>diese Optionen brauchen --screenshot</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>--size must be like 1280x720, and at most %1 a side</source>
        <translation>--size muss die Form 1280x720 haben, mit höchstens %1 je Seite</translation>
    </message>
    <message>
        <source>--eye and --target must differ</source>
        <translation>--eye und --target müssen verschieden sein</translation>
    </message>
    <message>
        <source>Render the view to a file and exit. The options below apply to this.</source>
        <translation>Die Ansicht in eine Datei rendern und beenden. Dafür gelten die folgenden Optionen.</translation>
    </message>
    <message>
        <source>The picture&apos;s size (default: 1280x720).</source>
        <translation>Die Größe des Bildes (Vorgabe: 1280x720).</translation>
    </message>
    <message>
        <source>Where the camera is (default: all is in view).</source>
        <translation>Wo die Kamera steht (Vorgabe: alles ist im Bild).</translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <translation>Wohin sie blickt.</translation>
    </message>
    <message>
        <source>Show the voxels, in this way. A voxel file shows without it.</source>
        <translation>Die Voxel auf diese Weise zeigen. Eine Voxeldatei erscheint auch ohne.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>[ and ], or Ctrl and the wheel</source>
        <translation>[ und ] oder Strg und Mausrad</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Härte</translation>
    </message>
    <message>
        <source>The share of the radius that is painted in full. { and }, or Shift and the wheel</source>
        <translation>Der Anteil des Radius, der voll bemalt wird. { und } oder Umschalt und Mausrad</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>The most weight that one stroke adds</source>
        <translation>Das höchste Gewicht, das ein Strich hinzufügt</translation>
    </message>
    <message>
        <source>Wrap around edges</source>
        <translation>Um Kanten herum malen</translation>
    </message>
    <message>
        <source>Paints all within the radius, also what is hidden from the brush, and so through walls.</source>
        <translation>Bemalt alles im Radius, auch was der Pinsel nicht sieht, also auch durch Wände.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Bemalung</translation>
    </message>
    <message>
        <source>Stamp Decal</source>
        <translation>Decal stempeln</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Decal</translation>
    </message>
    <message>
        <source>Click to stamp · Ctrl+click removes · [ ] size · Shift+wheel turns</source>
        <translation>Klick stempelt · Strg+Klick entfernt · [ ] Größe · Umschalt+Rad dreht</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Anticlockwise. { and }, or Shift and the wheel</source>
        <translation>Gegen den Uhrzeigersinn. { und } oder Umschalt und Mausrad</translation>
    </message>
    <message>
        <source>No decal to remove here</source>
        <translation>Hier ist kein Decal zu entfernen</translation>
    </message>
    <message>
        <source>Remove this decal</source>
        <translation>Dieses Decal entfernen</translation>
    </message>
    <message>
        <source>Remove Decal</source>
        <translation>Decal entfernen</translation>
    </message>
    <message>
        <source>Clear Face</source>
        <translation>Fläche leeren</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click a face to fill it, or drag over several · Ctrl clears</source>
        <translation>Klick füllt eine Fläche, Ziehen mehrere · Strg leert</translation>
    </message>
    <message>
        <source>This layer has no softness, so it shows only where its weight is over 50 %. Raise the layer&apos;s softness to let it fade.</source>
        <translation>Diese Ebene hat keine Weichheit und erscheint nur, wo ihr Gewicht über 50 % liegt. Mit mehr Weichheit läuft sie aus.</translation>
    </message>
    <message>
        <source>A skinned mesh cannot be painted</source>
        <translation>Ein Mesh mit Skelett lässt sich nicht bemalen</translation>
    </message>
    <message>
        <source>A morphing mesh cannot be painted</source>
        <translation>Ein Mesh mit Morph-Zielen lässt sich nicht bemalen</translation>
    </message>
    <message>
        <source>This face is too large to paint at this density</source>
        <translation>Diese Fläche ist für diese Dichte zu groß</translation>
    </message>
    <message>
        <source>Add a layer to paint with</source>
        <translation>Zum Malen eine Ebene hinzufügen</translation>
    </message>
    <message>
        <source>This face already holds %1 layers</source>
        <translation>Diese Fläche trägt schon %1 Ebenen</translation>
    </message>
    <message>
        <source>Move Probe</source>
        <translation>Sonde verschieben</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Click to pin a probe · Drag its ends · Ctrl snaps to the voxels</source>
        <translation>Klick setzt eine Sonde · Enden ziehen · Strg rastet an Voxeln ein</translation>
    </message>
    <message>
        <source>Point at the voxels to see what a ray from the camera hits. Click to pin that ray.</source>
        <translation>Zeigen Sie auf die Voxel, um zu sehen, was ein Strahl von der Kamera trifft. Ein Klick hält diesen Strahl fest.</translation>
    </message>
    <message>
        <source>■ origin     ○ target     ◇ mesh hit
A full line hits, a dashed one misses, and ✕ starts inside solid.</source>
        <translation>■ Start     ○ Ziel     ◇ Treffer am Mesh
Eine volle Linie trifft, eine gestrichelte nicht, und ✕ beginnt im Festen.</translation>
    </message>
    <message>
        <source>Open or build voxels to probe</source>
        <translation>Zum Sondieren Voxel öffnen oder erzeugen</translation>
    </message>
    <message>
        <source>Probe %1</source>
        <translation>Sonde %1</translation>
    </message>
    <message>
        <source>Pin Probe</source>
        <translation>Sonde setzen</translation>
    </message>
    <message>
        <source>Faces skipped because they already hold %1 layers: %2. Erase a layer there to make room.</source>
        <translation>Übersprungene Flächen, die schon %1 Ebenen tragen: %2. Radieren Sie dort eine Ebene, um Platz zu schaffen.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden, and is left out.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet und wird weggelassen.</translation>
    </message>
    <message>
        <source>names the layer &quot;%1&quot;, which is hidden or locked</source>
        <translation>nennt die Ebene „%1“, die ausgeblendet oder gesperrt ist</translation>
    </message>
    <message>
        <source>is on no decal</source>
        <translation>liegt auf keinem Decal</translation>
    </message>
    <message>
        <source>is on a decal whose object is hidden or locked</source>
        <translation>liegt auf einem Decal, dessen Objekt ausgeblendet oder gesperrt ist</translation>
    </message>
    <message>
        <source>names the object &quot;%1&quot;, which does not exist</source>
        <translation>nennt das Objekt „%1“, das es nicht gibt</translation>
    </message>
    <message>
        <source>must have exactly one of %1</source>
        <translation>muss genau eines von %1 enthalten</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Umschalt+Ziehen</translation>
    </message>
    <message>
        <source>Decal %1</source>
        <translation>Decal %1</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>An image as the brush&apos;s shape. It paints where it is opaque, or else where it differs from its corner.</source>
        <translation>Ein Bild als Form des Pinsels. Es malt, wo es deckend ist, sonst dort, wo es sich von seiner Ecke unterscheidet.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Between dabs, as a share of the brush&apos;s width</source>
        <translation>Zwischen den Tupfern, als Anteil der Pinselbreite</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Holding Ctrl swaps painting and erasing. A pen&apos;s other end always erases.</source>
        <translation>Strg vertauscht Malen und Radieren. Das andere Ende eines Stifts radiert immer.</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>Gerade Linien</translation>
    </message>
    <message>
        <source>A drag paints a line from its start to its end (L)</source>
        <translation>Ziehen malt eine Linie vom Anfang bis zum Ende (L)</translation>
    </message>
    <message>
        <source>Limit by slope</source>
        <translation>Nach Neigung begrenzen</translation>
    </message>
    <message>
        <source>A floor has 0°, a wall 90° and a ceiling 180°</source>
        <translation>Ein Boden hat 0°, eine Wand 90° und eine Decke 180°</translation>
    </message>
    <message>
        <source>Limit by height</source>
        <translation>Nach Höhe begrenzen</translation>
    </message>
    <message>
        <source>The status bar shows the height under the cursor</source>
        <translation>Die Statusleiste zeigt die Höhe unter dem Zeiger</translation>
    </message>
    <message>
        <source>Pen pressure sets size</source>
        <translation>Stiftdruck steuert Größe</translation>
    </message>
    <message>
        <source>Pen pressure sets opacity</source>
        <translation>Stiftdruck steuert Deckkraft</translation>
    </message>
    <message>
        <source>Drag to paint · Ctrl erases · Shift smooths · [ ] size</source>
        <translation>Ziehen malt · Strg radiert · Umschalt glättet · [ ] Größe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour Brush</source>
        <translation>Farbpinsel</translation>
    </message>
    <message>
        <source>Merge this decal to erase parts of it</source>
        <translation>Dieses Decal einbetten, um Teile davon zu radieren</translation>
    </message>
    <message>
        <source>Erase Colour</source>
        <translation>Farbe radieren</translation>
    </message>
    <message>
        <source>Paint Colour</source>
        <translation>Farbe malen</translation>
    </message>
    <message>
        <source>Reorder Decal</source>
        <translation>Decal umordnen</translation>
    </message>
    <message>
        <source>Duplicate Decal</source>
        <translation>Decal duplizieren</translation>
    </message>
    <message>
        <source>Merge Decal</source>
        <translation>Decal einbetten</translation>
    </message>
    <message>
        <source>Move Decal</source>
        <translation>Decal verschieben</translation>
    </message>
    <message>
        <source>Resize Decal</source>
        <translation>Decal skalieren</translation>
    </message>
    <message>
        <source>Turn Decal</source>
        <translation>Decal drehen</translation>
    </message>
    <message>
        <source>Edit Decal</source>
        <translation>Decal ändern</translation>
    </message>
    <message>
        <source>Drag a decal to move it, a corner to resize it, or its knob to turn it</source>
        <translation>Ziehen am Decal verschiebt es, an einer Ecke skaliert es, am Griff dreht es</translation>
    </message>
    <message>
        <source>This object is locked</source>
        <translation>Dieses Objekt ist gesperrt</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>Füllt</translation>
    </message>
    <message>
        <source>One face</source>
        <translation>Eine Fläche</translation>
    </message>
    <message>
        <source>The whole object</source>
        <translation>Das ganze Objekt</translation>
    </message>
    <message>
        <source>All of the same material</source>
        <translation>Alles mit diesem Material</translation>
    </message>
    <message>
        <source>Drop the image on the level to paint with it</source>
        <translation>Das Bild auf das Level ziehen, um damit zu malen</translation>
    </message>
    <message>
        <source>The active layer is hidden</source>
        <translation>Die aktive Ebene ist ausgeblendet</translation>
    </message>
    <message>
        <source>The active layer is locked</source>
        <translation>Die aktive Ebene ist gesperrt</translation>
    </message>
    <message>
        <source>Pick Layer</source>
        <translation>Ebene aufnehmen</translation>
    </message>
    <message>
        <source>Click paint to make its layer the active one</source>
        <translation>Ein Klick auf Bemalung macht deren Ebene zur aktiven</translation>
    </message>
    <message>
        <source>With any tool, I picks the layer under the cursor at once.</source>
        <translation>Mit jedem Werkzeug nimmt I sofort die Ebene unter dem Zeiger auf.</translation>
    </message>
    <message>
        <source>No layer here</source>
        <translation>Hier ist keine Ebene</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
    <message>
        <source>Too narrow</source>
        <translation>Zu schmal</translation>
    </message>
    <message>
        <source>Too low</source>
        <translation>Zu niedrig</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>Probe hits</source>
        <translation>Sonde trifft</translation>
    </message>
    <message>
        <source>Probe is clear</source>
        <translation>Sonde ist frei</translation>
    </message>
    <message>
        <source>Bare mesh</source>
        <translation>Mesh ohne Voxel</translation>
    </message>
    <message>
        <source>Stray voxels</source>
        <translation>Voxel ohne Mesh</translation>
    </message>
    <message>
        <source>Goal %1 cannot be reached.</source>
        <translation>Ziel %1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Goals %1 cannot be reached.</source>
        <translation>Die Ziele %1 sind nicht erreichbar.</translation>
    </message>
    <message>
        <source>The player falls out through the bottom of the grid.</source>
        <translation>Die Spielfigur fällt unten aus dem Gitter.</translation>
    </message>
    <message>
        <source>The player walks out through the side of the grid.</source>
        <translation>Die Spielfigur läuft seitlich aus dem Gitter.</translation>
    </message>
    <message>
        <source>The widest route is %L1 m wide here.</source>
        <translation>Der breiteste Weg ist hier %L1 m breit.</translation>
    </message>
    <message>
        <source>The highest route is %L1 m high here.</source>
        <translation>Der höchste Weg ist hier %L1 m hoch.</translation>
    </message>
    <message>
        <source>There is no route, and this is the nearest that the player gets.</source>
        <translation>Es gibt keinen Weg, und näher als hier kommt die Spielfigur nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be clear, but hits the voxels.</source>
        <translation>„%1“ sollte frei sein, trifft aber die Voxel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should hit the voxels, but is clear.</source>
        <translation>„%1“ sollte die Voxel treffen, ist aber frei.</translation>
    </message>
    <message>
        <source>The mesh has no voxels behind it.</source>
        <translation>Hinter dem Mesh liegen keine Voxel.</translation>
    </message>
    <message>
        <source>These voxels stand in open air, away from the mesh.</source>
        <translation>Diese Voxel stehen frei im Raum, abseits des Meshs.</translation>
    </message>
    <message>
        <source>the player&apos;s radius is more than %1 voxels; use coarser voxels</source>
        <translation>der Radius der Spielfigur übersteigt %1 Voxel; verwenden Sie gröbere Voxel</translation>
    </message>
    <message>
        <source>the spawn is in solid space</source>
        <translation>der Start liegt in festem Raum</translation>
    </message>
    <message>
        <source>the player does not fit at the spawn</source>
        <translation>die Spielfigur passt nicht an den Start</translation>
    </message>
    <message>
        <source>there is no floor below the spawn</source>
        <translation>unter dem Start ist kein Boden</translation>
    </message>
    <message>
        <source>%1, and there is no free place near it</source>
        <translation>%1, und in der Nähe ist keine Stelle frei</translation>
    </message>
    <message>
        <source>%1; the nearest free place is %2</source>
        <translation>%1; die nächste freie Stelle ist %2</translation>
    </message>
    <message>
        <source>--spawn is needed, or a project that has a spawn</source>
        <translation>--spawn fehlt, oder ein Projekt mit Start</translation>
    </message>
    <message>
        <source>Reachable floor: %1 m²</source>
        <translation>Erreichbarer Boden: %1 m²</translation>
    </message>
    <message>
        <source>Goals reached: %1 of %2</source>
        <translation>Erreichte Ziele: %1 von %2</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>Befunde: %1</translation>
    </message>
    <message>
        <source>%1 at %2,%3,%4, size %5 m: %6</source>
        <translation>%1 bei %2,%3,%4, Größe %5 m: %6</translation>
    </message>
    <message>
        <source>Where the player starts. It drops to the floor below.</source>
        <translation>Wo die Spielfigur startet. Der Punkt fällt auf den Boden darunter.</translation>
    </message>
    <message>
        <source>A place that the player must reach. It may be repeated.</source>
        <translation>Eine Stelle, die die Spielfigur erreichen muss. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The player&apos;s radius (default: %1).</source>
        <translation>Der Radius der Spielfigur (Vorgabe: %1).</translation>
    </message>
    <message>
        <source>The player&apos;s height (default: %1).</source>
        <translation>Die Höhe der Spielfigur (Vorgabe: %1).</translation>
    </message>
    <message>
        <source>The highest step (default: %1).</source>
        <translation>Die höchste Stufe (Vorgabe: %1).</translation>
    </message>
    <message>
        <source>How far a project&apos;s mesh and voxels may lie apart (default: %1).</source>
        <translation>Wie weit Mesh und Voxel eines Projekts auseinanderliegen dürfen (Vorgabe: %1).</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Click for the spawn, then for goals · Drag moves one · Ctrl+click removes it</source>
        <translation>Klick setzt Start, dann Ziele · Ziehen verschiebt · Strg+Klick entfernt</translation>
    </message>
    <message>
        <source>Click on a floor to place the spawn, and then to add goals.</source>
        <translation>Ein Klick auf einen Boden setzt den Start, jeder weitere ein Ziel.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>The most that one floor may lie above the last</source>
        <translation>Wie hoch ein Boden höchstens über dem vorigen liegen darf</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far the mesh and the voxels may lie apart</source>
        <translation>Wie weit Mesh und Voxel auseinanderliegen dürfen</translation>
    </message>
    <message>
        <source>Open or build voxels to audit</source>
        <translation>Zum Prüfen Voxel öffnen oder erzeugen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Place the spawn</source>
        <translation>Start setzen</translation>
    </message>
    <message>
        <source>The player does not fit here</source>
        <translation>Hier passt die Spielfigur nicht hin</translation>
    </message>
    <message>
        <source>There is no floor here</source>
        <translation>Hier ist kein Boden</translation>
    </message>
    <message>
        <source>The audit cannot run: %1.</source>
        <translation>Die Prüfung kann nicht laufen: %1.</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>Move Spawn</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Place Spawn</source>
        <translation>Start setzen</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>Ziel entfernen</translation>
    </message>
    <message>
        <source>Remove Spawn</source>
        <translation>Start entfernen</translation>
    </message>
    <message>
        <source>Audit Settings</source>
        <translation>Prüfeinstellungen</translation>
    </message>
    <message>
        <source>Use the player&apos;s capsule</source>
        <translation>Kapsel der Spielfigur</translation>
    </message>
    <message>
        <source>Shows where a player who came along the ray would be stopped</source>
        <translation>Zeigt, wo eine Spielfigur auf dem Strahl aufgehalten würde</translation>
    </message>
    <message>
        <source>the JSON has more than the limit of %L1 values</source>
        <translation>das JSON hat mehr als die erlaubten %L1 Werte</translation>
    </message>
    <message>
        <source>the file unpacks to more than the limit of %1</source>
        <translation>die Datei ist entpackt größer als die erlaubten %1</translation>
    </message>
    <message>
        <source>there would be more than the limit of %L1 pages</source>
        <translation>es wären mehr als die erlaubten %L1 Seiten</translation>
    </message>
    <message>
        <source>Some of the level&apos;s normals or tangents were not of unit length, and are mended.</source>
        <translation>Einige Normalen oder Tangenten des Levels hatten nicht die Länge 1 und wurden korrigiert.</translation>
    </message>
    <message>
        <source>Some of the level&apos;s meshes lacked a UV set that glTF demands, and get one of zeros.</source>
        <translation>Einigen Meshes des Levels fehlte ein UV-Satz, den glTF verlangt; sie erhalten einen aus Nullen.</translation>
    </message>
    <message>
        <source>is further than the limit of %L1 brush radii from the point before</source>
        <translation>liegt weiter als die erlaubten %L1 Pinselradien vom vorigen Punkt entfernt</translation>
    </message>
    <message>
        <source>the level has more than the limit of %L1 vertices</source>
        <translation>das Level hat mehr als die erlaubten %L1 Vertices</translation>
    </message>
    <message>
        <source>a dab or a decal would cover more than the limit of %L1 texels</source>
        <translation>ein Tupfer oder Decal würde mehr als die erlaubten %L1 Texel bedecken</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>a folder has its name</source>
        <translation>ein Ordner trägt ihren Namen</translation>
    </message>
    <message>
        <source>No backup of &quot;%1&quot; could be kept (%2).</source>
        <translation>Von „%1“ konnte keine Sicherung angelegt werden (%2).</translation>
    </message>
    <message>
        <source>the paint covers more than the limit of %L1 tiles</source>
        <translation>die Bemalung überschreitet die Grenze von %L1 Kacheln</translation>
    </message>
    <message>
        <source>nothing was written, because Daub could not open it again: %1</source>
        <translation>nichts wurde geschrieben, weil Daub es nicht wieder öffnen könnte: %1</translation>
    </message>
    <message>
        <source>The animation of the material %1 stops on painted faces, because what it changes is baked in.</source>
        <translation>Die Animation des Materials %1 steht auf bemalten Flächen still, weil das, was sie ändert, eingebacken ist.</translation>
    </message>
    <message>
        <source>Material variants do not change the painted faces of %1, which keep their paint over the default material.</source>
        <translation>Materialvarianten ändern die bemalten Flächen von %1 nicht; sie behalten ihre Bemalung über dem Standardmaterial.</translation>
    </message>
    <message>
        <source>the image is cut short</source>
        <translation>das Bild ist abgeschnitten</translation>
    </message>
    <message>
        <source>the DDS format %1 cannot be decoded; BC1 to BC5, BC7 and 8-bit channels can</source>
        <translation>das DDS-Format %1 kann nicht dekodiert werden; möglich sind BC1 bis BC5, BC7 und 8-Bit-Kanäle</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>das Bild hat keine Pixel</translation>
    </message>
    <message>
        <source>of %1 bits</source>
        <translation>mit %1 Bit</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>Kameras</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>skins</source>
        <translation>Skins</translation>
    </message>
    <message>
        <source>blend shapes</source>
        <translation>Blendshapes</translation>
    </message>
    <message>
        <source>points and lines</source>
        <translation>Punkte und Linien</translation>
    </message>
    <message>
        <source>These are left out, and are kept only from a glTF file: %1.</source>
        <translation>Folgendes wird ausgelassen und bleibt nur aus einer glTF-Datei erhalten: %1.</translation>
    </message>
    <message>
        <source>The material %1 is in no .mtl file, and is plain grey.</source>
        <translation>Das Material %1 steht in keiner .mtl-Datei und ist einfach grau.</translation>
    </message>
    <message>
        <source>The object %1 loses its shear, which glTF cannot hold. Apply its transform before you export it.</source>
        <translation>Das Objekt %1 verliert seine Scherung, die glTF nicht speichern kann. Wenden Sie seine Transformation vor dem Export an.</translation>
    </message>
    <message>
        <source>specular</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>ambient</source>
        <translation>Umgebungslicht</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>reflection</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>sheen</source>
        <translation>Schimmer</translation>
    </message>
    <message>
        <source>layered</source>
        <translation>weitere Schichten</translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>The %1 map of the material %2 is left out: glTF has no such map.</source>
        <translation>Die Textur für %1 des Materials %2 wird ausgelassen: glTF kennt keine solche Textur.</translation>
    </message>
    <message>
        <source>The maps of the material %1 are left out on meshes that have no UVs.</source>
        <translation>Die Texturen des Materials %1 werden auf Meshes ohne UVs ausgelassen.</translation>
    </message>
    <message>
        <source>The material %1 asks for a UV set that its mesh lacks, and gets the first.</source>
        <translation>Das Material %1 verlangt einen UV-Satz, der seinem Mesh fehlt, und erhält den ersten.</translation>
    </message>
    <message>
        <source>Two maps of the material %1 must share an image in glTF, so both get the tiling of one.</source>
        <translation>Zwei Texturen des Materials %1 müssen sich in glTF ein Bild teilen, daher erhalten beide dieselbe Kachelung.</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>Schablone</translation>
    </message>
    <message>
        <source>transparency</source>
        <translation>Transparenz</translation>
    </message>
    <message>
        <source>Materials are left out: %1: %2.</source>
        <translation>Materialien werden ausgelassen: %1: %2.</translation>
    </message>
    <message>
        <source>the graphics card is out of memory</source>
        <translation>der Speicher der Grafikkarte ist voll</translation>
    </message>
    <message>
        <source>the graphics driver reports the OpenGL error 0x%1</source>
        <translation>der Grafiktreiber meldet den OpenGL-Fehler 0x%1</translation>
    </message>
    <message>
        <source>the graphics driver refuses a framebuffer (0x%1)</source>
        <translation>der Grafiktreiber lehnt einen Framebuffer ab (0x%1)</translation>
    </message>
    <message>
        <source>Look for a level&apos;s missing textures here too, and in the folders below.</source>
        <translation>Fehlende Texturen eines Levels auch hier und in den Unterordnern suchen.</translation>
    </message>
    <message>
        <source>Soften the layers of a PoiBuilder export as its own shader does.</source>
        <translation>Die Ebenen eines PoiBuilder-Exports so weich machen wie dessen eigener Shader.</translation>
    </message>
    <message>
        <source>--textures and --soft-edges are for a level; &quot;reimport&quot; gives a project its textures</source>
        <translation>--textures und --soft-edges gelten für ein Level; „reimport“ gibt einem Projekt seine Texturen</translation>
    </message>
    <message>
        <source>Hidden helpers: %1</source>
        <translation>Ausgeblendete Hilfsobjekte: %1</translation>
    </message>
    <message>
        <source>%1: engines do not draw it, so it starts hidden</source>
        <translation>%1: Engines zeichnen es nicht, daher ist es anfangs ausgeblendet</translation>
    </message>
    <message>
        <source>Marks all that faces it, also in the next room. Otherwise it stops where a brush would.</source>
        <translation>Trifft alles, was ihm zugewandt ist, auch im Nachbarraum. Sonst endet es dort, wo ein Pinsel endet.</translation>
    </message>
    <message>
        <source>Go through walls</source>
        <translation>Durch Wände gehen</translation>
    </message>
    <message>
        <source>another edit is under way</source>
        <translation>eine andere Bearbeitung ist im Gang</translation>
    </message>
    <message>
        <source>The level was imported without these textures: %1.</source>
        <translation>Das Level wurde ohne diese Texturen importiert: %1.</translation>
    </message>
    <message>
        <source>The level requires the glTF extension %1. Not every importer has it, and one that lacks it refuses the file. If yours does, export the level from its own tool without that extension, and reimport.</source>
        <translation>Das Level verlangt die glTF-Erweiterung %1. Nicht jeder Importer kennt sie, und einer ohne sie lehnt die Datei ab. Exportieren Sie das Level dann aus seinem Werkzeug ohne diese Erweiterung, und importieren Sie es neu.</translation>
    </message>
    <message>
        <source>The setting %1 of the material %2 is left out.</source>
        <translation>Die Einstellung %1 des Materials %2 entfällt.</translation>
    </message>
    <message>
        <source>The material %1 has an opacity of 0, and is made opaque.</source>
        <translation>Das Material %1 hat die Deckkraft 0 und wird undurchsichtig gemacht.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Multiplies the texture. Its alpha fades the layer.</source>
        <translation>Multipliziert die Textur. Ihr Alpha blendet die Ebene aus.</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>At 0 the layer has a crisp edge at half weight. More lets it fade.</source>
        <translation>Bei 0 hat die Ebene eine scharfe Kante bei halbem Gewicht. Mehr lässt sie auslaufen.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>From glossy to matt</source>
        <translation>Von glänzend bis matt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Mesh UVs</source>
        <translation>UVs des Meshs</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>Planar</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Levels of detail: %1</source>
        <translation>Detailstufen: %1</translation>
    </message>
    <message>
        <source>Delete Probe</source>
        <translation>Sonde löschen</translation>
    </message>
    <message>
        <source>Voxels (%1);;All files (*)</source>
        <translation>Voxel (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Point at an object and press the key, or use the objects panel.</source>
        <translation>Auf ein Objekt zeigen und die Taste drücken, oder die Objektliste verwenden.</translation>
    </message>
    <message>
        <source>&amp;Hide Under Cursor</source>
        <translation>Unter dem Zeiger a&amp;usblenden</translation>
    </message>
    <message>
        <source>&amp;Isolate Under Cursor</source>
        <translation>Unter dem Zeiger &amp;isolieren</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translation>Alles ei&amp;nblenden</translation>
    </message>
    <message>
        <source>Project &amp;Settings…</source>
        <translation>&amp;Projekteinstellungen…</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Straight Lines</source>
        <translation>Gerade Linien</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Softer, or Turn Right</source>
        <translation>Weicher oder nach rechts drehen</translation>
    </message>
    <message>
        <source>Harder, or Turn Left</source>
        <translation>Härter oder nach links drehen</translation>
    </message>
    <message>
        <source>&amp;Lit</source>
        <translation>&amp;Beleuchtet</translation>
    </message>
    <message>
        <source>&amp;Albedo</source>
        <translation>&amp;Albedo</translation>
    </message>
    <message>
        <source>Active Layer&apos;s &amp;Mask</source>
        <translation>&amp;Maske der aktiven Ebene</translation>
    </message>
    <message>
        <source>White is the active layer&apos;s full weight.</source>
        <translation>Weiß ist das volle Gewicht der aktiven Ebene.</translation>
    </message>
    <message>
        <source>Texel &amp;Density</source>
        <translation>Texel&amp;dichte</translation>
    </message>
    <message>
        <source>A square is 64 texels. Green has the project&apos;s density, blue less and red more. Grey is not painted.</source>
        <translation>Ein Quadrat misst 64 Texel. Grün hat die Dichte des Projekts, Blau weniger und Rot mehr. Grau ist unbemalt.</translation>
    </message>
    <message>
        <source>Fa&amp;ces and Pages</source>
        <translation>Flä&amp;chen und Seiten</translation>
    </message>
    <message>
        <source>Each face has its own colour, a strong one if it is painted. White lines part its pages.</source>
        <translation>Jede Fläche hat ihre eigene Farbe, eine kräftige, wenn sie bemalt ist. Weiße Linien trennen ihre Seiten.</translation>
    </message>
    <message>
        <source>&amp;Frame Under Cursor</source>
        <translation>&amp;Objekt unter dem Zeiger einpassen</translation>
    </message>
    <message>
        <source>Frame A&amp;ll</source>
        <translation>A&amp;lles einpassen</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Daub</source>
        <translation>Ü&amp;ber Daub</translation>
    </message>
    <message>
        <source>About Daub</source>
        <translation>Über Daub</translation>
    </message>
    <message>
        <source>Daub %1
Paints splat layers and decals on game levels.</source>
        <translation>Daub %1
Malt Splat-Ebenen und Decals auf Spiellevel.</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>Finish the drag first.</source>
        <translation>Beenden Sie zuerst das Ziehen.</translation>
    </message>
    <message>
        <source>Flat Colour</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>The material %1 keeps its own occlusion, which has its own UVs, so that of its layers is not baked.</source>
        <translation>Das Material %1 behält seine eigene Verdeckung, die eigene UVs hat; die seiner Ebenen wird daher nicht gebacken.</translation>
    </message>
    <message>
        <source>By height</source>
        <translation>Nach Höhe</translation>
    </message>
    <message>
        <source>Thin paint fills the hollows under it first. Without a height map, the edge is broken up.</source>
        <translation>Dünne Farbe füllt zuerst die Vertiefungen darunter. Ohne Höhenkarte wird der Rand aufgebrochen.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>The strength of the normal map</source>
        <translation>Die Stärke der Normalenkarte</translation>
    </message>
    <message>
        <source>Triplanar</source>
        <translation>Triplanar</translation>
    </message>
    <message>
        <source>Automatic takes the mesh&apos;s UVs where they are fit for tiling. Elsewhere it is planar on flat faces, and triplanar on curved ones.</source>
        <translation>Automatisch nimmt die UVs des Meshes, wo sie sich zum Kacheln eignen. Sonst ist es auf ebenen Flächen planar und auf gewölbten triplanar.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Of one repeat of the texture</source>
        <translation>Einer Wiederholung der Textur</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Across and down, in repeats</source>
        <translation>Nach rechts und unten, in Wiederholungen</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Hides that the texture repeats. It suits rock and grass, but not bricks.</source>
        <translation>Verbirgt, dass sich die Textur wiederholt. Das passt zu Fels und Gras, aber nicht zu Ziegeln.</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Its alpha</source>
        <translation>Ihr Alpha</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>Its format</source>
        <translation>Ihr Format</translation>
    </message>
    <message>
        <source>If bumps seem lit from below, choose the other.</source>
        <translation>Wirken Erhebungen von unten beleuchtet, wählen Sie das andere.</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>A map is left out: %1.</source>
        <translation>Eine Karte wird ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The set &quot;%1&quot; has no colour map, so the layer is its tint.</source>
        <translation>Der Satz „%1“ hat keine Farbkarte, daher zeigt die Ebene ihre Tönung.</translation>
    </message>
    <message>
        <source>there is no image in it</source>
        <translation>darin ist kein Bild</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds more than the set &quot;%2&quot;. These are left out: %3.</source>
        <translation>„%1“ enthält mehr als den Satz „%2“. Ausgelassen werden: %3.</translation>
    </message>
    <message>
        <source>%1, height and roughness</source>
        <translation>%1, Höhe und Rauheit</translation>
    </message>
    <message>
        <source>%1, normal</source>
        <translation>%1, Normalen</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Pfütze</translation>
    </message>
    <message>
        <source>%1, height</source>
        <translation>%1, Höhe</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>The channel that holds the map. 1−R turns it over, as for gloss or depth.</source>
        <translation>Der Kanal, der die Karte enthält. 1−R kehrt sie um, wie bei Glanz oder Tiefe.</translation>
    </message>
    <message>
        <source>Image File…</source>
        <translation>Bilddatei…</translation>
    </message>
    <message>
        <source>With light (the default), unlit colour, texel density, faces and pages, or one of the material&apos;s maps.</source>
        <translation>Mit Licht (Vorgabe), unbeleuchtete Farbe, Texeldichte, Flächen und Seiten oder eine der Karten des Materials.</translation>
    </message>
    <message>
        <source>&amp;Normals</source>
        <translation>&amp;Normalen</translation>
    </message>
    <message>
        <source>Red faces +X, green up and blue +Z.</source>
        <translation>Rot zeigt nach +X, Grün nach oben und Blau nach +Z.</translation>
    </message>
    <message>
        <source>&amp;Roughness</source>
        <translation>&amp;Rauheit</translation>
    </message>
    <message>
        <source>White is matt, and black a mirror.</source>
        <translation>Weiß ist matt, Schwarz ein Spiegel.</translation>
    </message>
    <message>
        <source>Hei&amp;ght</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>White is high. What has no height map is middle grey.</source>
        <translation>Weiß ist hoch. Was keine Höhenkarte hat, ist mittelgrau.</translation>
    </message>
    <message>
        <source>Choose an Image, or Any File of a Set</source>
        <translation>Ein Bild oder eine beliebige Datei eines Satzes wählen</translation>
    </message>
    <message>
        <source>Images and sets (%1 %2);;All files (*)</source>
        <translation>Bilder und Sätze (%1 %2);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>the tiles of its paint are damaged</source>
        <translation>die Kacheln seiner Bemalung sind beschädigt</translation>
    </message>
    <message>
        <source>%1. The largest faces are %2</source>
        <translation>%1. Die größten Flächen sind %2</translation>
    </message>
    <message>
        <source>at this density a face of &quot;%1&quot; would be longer than the limit of %L2 texels</source>
        <translation>bei dieser Dichte wäre eine Fläche von „%1“ länger als die Grenze von %L2 Texeln</translation>
    </message>
    <message>
        <source>at this density the paint would take about %1, and the limit is %2</source>
        <translation>bei dieser Dichte bräuchte die Bemalung etwa %1, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>--jpeg is for --mode bake</source>
        <translation>--jpeg gilt für --mode bake</translation>
    </message>
    <message>
        <source>Wrote %1 (%2) at %3 texels/m. Draw calls: %4. New textures: up to %5.</source>
        <translation>%1 (%2) mit %3 Texeln/m geschrieben. Draw Calls: %4. Neue Texturen: bis zu %5.</translation>
    </message>
    <message>
        <source>Write each decal as its own switch says (the default), or every one as a mesh.</source>
        <translation>Jedes Decal so schreiben, wie sein eigener Schalter es sagt (Vorgabe), oder alle als Mesh.</translation>
    </message>
    <message>
        <source>Keeps the image&apos;s full sharpness, whatever the density, and lies 4 mm above the surface. It suits signs.</source>
        <translation>Behält bei jeder Dichte die volle Schärfe des Bildes und liegt 4 mm über der Oberfläche. Gut für Schilder.</translation>
    </message>
    <message>
        <source>As a mesh of its own</source>
        <translation>Als eigenes Mesh</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Vorschau wird erstellt …</translation>
    </message>
    <message>
        <source>The level could not be exported.</source>
        <translation>Das Level konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>This is the exported file. Move about as usual.</source>
        <translation>Dies ist die exportierte Datei. Bewegen Sie sich wie gewohnt.</translation>
    </message>
    <message>
        <source>Resampling the paint…</source>
        <translation>Bemalung wird umgerechnet …</translation>
    </message>
    <message>
        <source>The density could not be changed.</source>
        <translation>Die Dichte konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>The stroke could not be painted.</source>
        <translation>Der Strich konnte nicht gemalt werden.</translation>
    </message>
    <message>
        <source>is for a layer that does not exist</source>
        <translation>gehört zu einer Ebene, die es nicht gibt</translation>
    </message>
    <message>
        <source>the layer needs a newer Daub</source>
        <translation>die Ebene braucht ein neueres Daub</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rules</source>
        <translation>hat mehr als die erlaubten %1 Regeln</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot;</source>
        <translation>Pfad „%1“</translation>
    </message>
    <message>
        <source>the rules of &quot;%1&quot;</source>
        <translation>Regelsatz von „%1“</translation>
    </message>
    <message>
        <source>%1 would cover more than can be held at %2 texels/m</source>
        <translation>%1 würde mehr bedecken, als bei %2 Texel/m Platz hat</translation>
    </message>
    <message>
        <source>To keep its size down, the finest detail of %1 is %2 cm.</source>
        <translation>%1: Um Platz zu sparen, misst das feinste Detail %2 cm.</translation>
    </message>
    <message numerus="yes">
        <source>Rules or paths would put more than %1 layers on %n face(s) of %2, so the topmost are left out there.</source>
        <translation>
            <numerusform>Regeln oder Pfade würden mehr als %1 Ebenen auf %n Fläche von %2 legen; die obersten fehlen dort.</numerusform>
            <numerusform>Regeln oder Pfade würden mehr als %1 Ebenen auf %n Flächen von %2 legen; die obersten fehlen dort.</numerusform>
        </translation>
    </message>
    <message>
        <source>it would cover more than can be held at %L1 texels/m</source>
        <translation>es würde mehr bedecken, als bei %L1 Texel/m Platz hat</translation>
    </message>
    <message>
        <source>A rule of the layer &quot;%1&quot; names &quot;%2&quot;, which matches no material.</source>
        <translation>Eine Regel der Ebene „%1“ nennt „%2“, was auf kein Material passt.</translation>
    </message>
    <message>
        <source>A rule of the layer &quot;%1&quot; names &quot;%2&quot;, which matches no object.</source>
        <translation>Eine Regel der Ebene „%1“ nennt „%2“, was auf kein Objekt passt.</translation>
    </message>
    <message>
        <source>the text has no letter that an installed font can draw</source>
        <translation>der Text hat kein Zeichen, das eine installierte Schrift zeichnen kann</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 characters</source>
        <translation>hat mehr als die erlaubten %L1 Zeichen</translation>
    </message>
    <message>
        <source>the path would have %1</source>
        <translation>der Pfad hätte %1</translation>
    </message>
    <message>
        <source>more than the limit of %L1 points or %L2 m</source>
        <translation>mehr als die erlaubten %L1 Punkte oder %L2 m</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>hat %1</translation>
    </message>
    <message>
        <source>Grunge</source>
        <translation>Schmutz</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>Splatter</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Specks</source>
        <translation>Sprenkel</translation>
    </message>
    <message>
        <source>Scratches</source>
        <translation>Kratzer</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Risse</translation>
    </message>
    <message>
        <source>Bristles</source>
        <translation>Borsten</translation>
    </message>
    <message>
        <source>Lane dashes</source>
        <translation>Leitlinie</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Tyre tracks</source>
        <translation>Reifenspuren</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Rock on cliffs</source>
        <translation>Fels an Steilhängen</translation>
    </message>
    <message>
        <source>Moss at the foot of walls</source>
        <translation>Moos am Fuß von Mauern</translation>
    </message>
    <message>
        <source>Grime in corners</source>
        <translation>Schmutz in Ecken</translation>
    </message>
    <message>
        <source>Worn edges</source>
        <translation>Abgenutzte Kanten</translation>
    </message>
    <message>
        <source>Snow on top</source>
        <translation>Schnee obenauf</translation>
    </message>
    <message>
        <source>Dust on top</source>
        <translation>Staub obenauf</translation>
    </message>
    <message>
        <source>Puddles</source>
        <translation>Pfützen</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Trampelpfad</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is not installed, so the script&apos;s %2 uses another.</source>
        <translation>Die Schrift „%1“ ist nicht installiert, daher verwendet %2 im Skript eine andere.</translation>
    </message>
    <message>
        <source>is on a decal that is not text</source>
        <translation>liegt auf einem Decal, das kein Text ist</translation>
    </message>
    <message>
        <source>must list from 2 to %L1 points</source>
        <translation>muss 2 bis %L1 Punkte nennen</translation>
    </message>
    <message>
        <source>names the path &quot;%1&quot;, which does not exist</source>
        <translation>nennt den Pfad „%1“, den es nicht gibt</translation>
    </message>
    <message>
        <source>names a path whose layer is locked</source>
        <translation>nennt einen Pfad, dessen Ebene gesperrt ist</translation>
    </message>
    <message>
        <source>Paths: %1</source>
        <translation>Pfade: %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Use Text</source>
        <translation>Text verwenden</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is not installed here. The decal keeps its look until you change it.</source>
        <translation>Die Schrift „%1“ ist hier nicht installiert. Das Decal behält sein Aussehen, bis Sie es ändern.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Its angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Along the stroke</source>
        <translation>In Strichrichtung</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Below 100 %, paint builds up to the opacity as you go over it</source>
        <translation>Unter 100 % baut sich die Farbe beim Übermalen bis zur Deckkraft auf</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>How far dabs land from the stroke, as a share of the brush&apos;s width</source>
        <translation>Wie weit Tupfer neben dem Strich landen, als Anteil der Pinselbreite</translation>
    </message>
    <message>
        <source>Size jitter</source>
        <translation>Größenzufall</translation>
    </message>
    <message>
        <source>How much smaller a dab may be</source>
        <translation>Wie viel kleiner ein Tupfer sein darf</translation>
    </message>
    <message>
        <source>Stabiliser</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>The brush follows the pointer on a string this long, which smooths a shaky hand</source>
        <translation>Der Pinsel folgt dem Zeiger an einer Schnur dieser Länge, was eine unruhige Hand ausgleicht</translation>
    </message>
    <message>
        <source>Only this object</source>
        <translation>Nur dieses Objekt</translation>
    </message>
    <message>
        <source>A stroke paints only the object that it begins on</source>
        <translation>Ein Strich bemalt nur das Objekt, auf dem er beginnt</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Flow, scatter and pen</source>
        <translation>Fluss, Streuung und Stift</translation>
    </message>
    <message>
        <source>Where it paints</source>
        <translation>Wo er malt</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Hart</translation>
    </message>
    <message>
        <source>Airbrush</source>
        <translation>Airbrush</translation>
    </message>
    <message>
        <source>Steady line</source>
        <translation>Ruhige Linie</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>Dry brush</source>
        <translation>Trockener Pinsel</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>The brush could not be loaded.</source>
        <translation>Der Pinsel konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>Save This Brush…</source>
        <translation>Diesen Pinsel speichern…</translation>
    </message>
    <message>
        <source>Save This Brush</source>
        <translation>Diesen Pinsel speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Stripe those faces in the view</source>
        <translation>Diese Flächen in der Ansicht schraffieren</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The share of the surface that it covers</source>
        <translation>Der Anteil der Oberfläche, den es bedeckt</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Each number puts the patches elsewhere</source>
        <translation>Jede Zahl verteilt die Flecken anders</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much it holds the layer back where it does not apply</source>
        <translation>Wie stark sie die Ebene zurückhält, wo sie nicht zutrifft</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Rock*; Well</source>
        <translation>Fels*; Brunnen</translation>
    </message>
    <message>
        <source>Put ; between names. * stands for any text.</source>
        <translation>Trennen Sie Namen mit ;. * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzu</translation>
    </message>
    <message>
        <source>How gradually it ends</source>
        <translation>Wie allmählich sie endet</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Auslauf</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Open sky</source>
        <translation>Freier Himmel</translation>
    </message>
    <message>
        <source>Near objects</source>
        <translation>Nahe bei Objekten</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Where surfaces meet in a hollow angle, between objects too</source>
        <translation>Wo Flächen einen Innenwinkel bilden, auch zwischen Objekten</translation>
    </message>
    <message>
        <source>Along edges that stick out</source>
        <translation>Entlang vorstehender Kanten</translation>
    </message>
    <message>
        <source>Where nothing is overhead</source>
        <translation>Wo nichts darüber ist</translation>
    </message>
    <message>
        <source>Beside the objects that it names, and not on them</source>
        <translation>Neben den genannten Objekten, nicht auf ihnen</translation>
    </message>
    <message>
        <source>In random patches</source>
        <translation>In zufälligen Flecken</translation>
    </message>
    <message>
        <source>On the objects that it names</source>
        <translation>Auf den genannten Objekten</translation>
    </message>
    <message>
        <source>On the materials that it names</source>
        <translation>Auf den genannten Materialien</translation>
    </message>
    <message>
        <source>%1° to %2°</source>
        <translation>%1° bis %2°</translation>
    </message>
    <message>
        <source>%1 to %2 m</source>
        <translation>%1 bis %2 m</translation>
    </message>
    <message>
        <source>Not: %1</source>
        <translation>Nicht: %1</translation>
    </message>
    <message>
        <source>Rules paint this layer all over the level, where they all apply.</source>
        <translation>Regeln malen diese Ebene überall im Level, wo sie alle zutreffen.</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>Freeze into Hand Paint</source>
        <translation>In Handmalerei umwandeln</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Freezing the rules…</source>
        <translation>Regeln werden umgewandelt…</translation>
    </message>
    <message>
        <source>The rules could not be frozen.</source>
        <translation>Die Regeln konnten nicht umgewandelt werden.</translation>
    </message>
    <message>
        <source>Freeze Rules</source>
        <translation>Regeln umwandeln</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>This path&apos;s layer is locked</source>
        <translation>Die Ebene dieses Pfads ist gesperrt</translation>
    </message>
    <message>
        <source>The path would have %1.</source>
        <translation>Der Pfad hätte %1.</translation>
    </message>
    <message>
        <source>Path Width</source>
        <translation>Pfadbreite</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove Path</source>
        <translation>Pfad entfernen</translation>
    </message>
    <message>
        <source>Click to add a point · Drag to move one · Ctrl+click removes · Enter ends</source>
        <translation>Klick setzt einen Punkt · Ziehen verschiebt · Strg+Klick entfernt · Eingabe beendet</translation>
    </message>
    <message>
        <source>Select &quot;%1&quot;. With Shift, start a new path here.</source>
        <translation>„%1“ auswählen. Mit Umschalt beginnt hier ein neuer Pfad.</translation>
    </message>
    <message>
        <source>Add a point here</source>
        <translation>Hier einen Punkt einfügen</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Diesen Punkt entfernen</translation>
    </message>
    <message>
        <source>Click to close the path</source>
        <translation>Klicken, um den Pfad zu schließen</translation>
    </message>
    <message>
        <source>Change Path</source>
        <translation>Pfad ändern</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Start Path</source>
        <translation>Pfad beginnen</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>The share of the width that is painted in full</source>
        <translation>Der Anteil der Breite, der voll gemalt wird</translation>
    </message>
    <message>
        <source>Broken edge</source>
        <translation>Rauer Rand</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Rename Path</source>
        <translation>Pfad umbenennen</translation>
    </message>
    <message>
        <source>New Path</source>
        <translation>Neuer Pfad</translation>
    </message>
    <message>
        <source>Merge into Paint</source>
        <translation>In Malerei umwandeln</translation>
    </message>
    <message>
        <source>Paints</source>
        <translation>Malt</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>It repeats along the path, from left to right</source>
        <translation>Es wiederholt sich entlang des Pfads, von links nach rechts</translation>
    </message>
    <message>
        <source>A ribbon</source>
        <translation>Ein Band</translation>
    </message>
    <message>
        <source>Of the whole path, where it is widest. [ and ], or Ctrl and the wheel</source>
        <translation>Des ganzen Pfads an seiner breitesten Stelle. [ und ], oder Strg und Mausrad</translation>
    </message>
    <message>
        <source>At this point</source>
        <translation>Am Punkt</translation>
    </message>
    <message>
        <source>The width at the selected point</source>
        <translation>Die Breite am gewählten Punkt</translation>
    </message>
    <message>
        <source>Point Width</source>
        <translation>Breite am Punkt</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>Pfad: %1</translation>
    </message>
    <message>
        <source>Merging the path…</source>
        <translation>Pfad wird umgewandelt…</translation>
    </message>
    <message>
        <source>The path could not be merged.</source>
        <translation>Der Pfad konnte nicht umgewandelt werden.</translation>
    </message>
    <message>
        <source>Merge Path</source>
        <translation>Pfad umwandeln</translation>
    </message>
    <message>
        <source>The rules and paths could not be worked out: %1.</source>
        <translation>Die Regeln und Pfade konnten nicht berechnet werden: %1.</translation>
    </message>
    <message>
        <source>Some paint is missing: %1. Lower the density in Project Settings.</source>
        <translation>Ein Teil der Malerei fehlt: %1. Senken Sie die Dichte in den Projekteinstellungen.</translation>
    </message>
    <message>
        <source>Only at the foot of walls</source>
        <translation>Nur am Fuß von Mauern</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Wall Off the Leak</source>
        <translation>Leck zumauern</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Add Steps Out</source>
        <translation>Stufen hinaus anlegen</translation>
    </message>
    <message>
        <source>Widen the Way</source>
        <translation>Weg verbreitern</translation>
    </message>
    <message>
        <source>Raise the Ceiling</source>
        <translation>Decke anheben</translation>
    </message>
    <message>
        <source>Step too high</source>
        <translation>Stufe zu hoch</translation>
    </message>
    <message>
        <source>Add Steps</source>
        <translation>Stufen anlegen</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>Zu steil</translation>
    </message>
    <message>
        <source>Gap too wide</source>
        <translation>Lücke zu breit</translation>
    </message>
    <message>
        <source>Bridge the Gap</source>
        <translation>Lücke überbrücken</translation>
    </message>
    <message>
        <source>Remove the Voxels</source>
        <translation>Voxel entfernen</translation>
    </message>
    <message>
        <source>The player gets in here, and cannot get back to the spawn.</source>
        <translation>Der Spieler gelangt hier hinein und kommt nicht zum Start zurück.</translation>
    </message>
    <message>
        <source>The easiest route has a step of %L1 m here.</source>
        <translation>Der leichteste Weg hat hier eine Stufe von %L1 m.</translation>
    </message>
    <message>
        <source>The easiest route has a slope of %L1° here.</source>
        <translation>Der leichteste Weg hat hier eine Steigung von %L1°.</translation>
    </message>
    <message>
        <source>The easiest route has a gap of %L1 m here.</source>
        <translation>Der leichteste Weg hat hier eine Lücke von %L1 m.</translation>
    </message>
    <message>
        <source>It takes a jump to get there.</source>
        <translation>Dorthin führt nur ein Sprung.</translation>
    </message>
    <message>
        <source>this is a Gaussian splat scan, which has no faces to paint; the editor shows it</source>
        <translation>dies ist ein Scan aus Gaussian Splats und hat keine Flächen zum Bemalen; der Editor zeigt ihn</translation>
    </message>
    <message>
        <source>must have %1 numbers for each splat</source>
        <translation>muss für jeden Splat %1 Zahlen haben</translation>
    </message>
    <message>
        <source>this is not a .glb file</source>
        <translation>dies ist keine .glb-Datei</translation>
    </message>
    <message>
        <source>a scan&apos;s .glb must hold all of its data itself</source>
        <translation>die .glb eines Scans muss alle Daten selbst enthalten</translation>
    </message>
    <message>
        <source>it has no property &quot;%1&quot; of the type %2</source>
        <translation>sie hat keine Eigenschaft „%1“ vom Typ %2</translation>
    </message>
    <message>
        <source>it has a property of the type &quot;%1&quot;, which no scan has</source>
        <translation>sie hat eine Eigenschaft vom Typ „%1“, den kein Scan hat</translation>
    </message>
    <message>
        <source>this is not a PLY file</source>
        <translation>dies ist keine PLY-Datei</translation>
    </message>
    <message>
        <source>its format is &quot;%1&quot;, and a scan must be &quot;binary_little_endian&quot;</source>
        <translation>ihr Format ist „%1“, und ein Scan muss „binary_little_endian“ sein</translation>
    </message>
    <message>
        <source>its header has no end</source>
        <translation>ihr Kopf hat kein Ende</translation>
    </message>
    <message>
        <source>it has too few chunks for its splats</source>
        <translation>sie hat zu wenige Chunks für ihre Splats</translation>
    </message>
    <message>
        <source>its size is not a multiple of the 32 bytes of a splat</source>
        <translation>ihre Größe ist kein Vielfaches der 32 Bytes eines Splats</translation>
    </message>
    <message>
        <source>the scan has no splats that show</source>
        <translation>der Scan hat keine sichtbaren Splats</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>a scan is read from one of these files: %1</source>
        <translation>ein Scan wird aus einer dieser Dateien gelesen: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer pixels than the scan has splats</source>
        <translation>„%1“ hat weniger Pixel als der Scan Splats</translation>
    </message>
    <message>
        <source>it has fewer splats than its lod-meta.json says</source>
        <translation>sie hat weniger Splats, als ihre lod-meta.json angibt</translation>
    </message>
    <message>
        <source>the scan has %L1 splats, and the limit is %L2</source>
        <translation>der Scan hat %L1 Splats, und die Grenze ist %L2</translation>
    </message>
    <message>
        <source>this is not an SPZ file</source>
        <translation>dies ist keine SPZ-Datei</translation>
    </message>
    <message>
        <source>this is SPZ version %1, and versions 2 to 4 can be read</source>
        <translation>dies ist SPZ-Version %1; lesbar sind die Versionen 2 bis 4</translation>
    </message>
    <message>
        <source>must have one of &quot;fill&quot;, &quot;carve&quot; and &quot;removeIsland&quot;</source>
        <translation>muss genau eines von &quot;fill&quot;, &quot;carve&quot; und &quot;removeIsland&quot; haben</translation>
    </message>
    <message>
        <source>must not lie above &quot;max&quot; on any axis</source>
        <translation>darf auf keiner Achse über &quot;max&quot; liegen</translation>
    </message>
    <message>
        <source>the voxels need more than the %1 nodes that the format holds</source>
        <translation>die Voxel brauchen mehr als die %1 Knoten, die das Format fasst</translation>
    </message>
    <message>
        <source>there are more than the limit of %L1 edits</source>
        <translation>es gibt mehr als die erlaubten %L1 Änderungen</translation>
    </message>
    <message>
        <source>the edits span more than the limit of %L1 blocks of 4 × 4 × 4 voxels</source>
        <translation>die Änderungen umfassen mehr als die erlaubten %L1 Blöcke aus 4 × 4 × 4 Voxeln</translation>
    </message>
    <message>
        <source>there are no solid voxels</source>
        <translation>es gibt keine festen Voxel</translation>
    </message>
    <message>
        <source>all objects are left out</source>
        <translation>alle Objekte sind ausgelassen</translation>
    </message>
    <message>
        <source>--voxels takes the place of a project&apos;s voxels, and needs a project</source>
        <translation>--voxels ersetzt die Voxel eines Projekts und braucht ein Projekt</translation>
    </message>
    <message>
        <source>this is not what &quot;voxel check --json&quot; prints: it has no &quot;findings&quot;</source>
        <translation>dies ist keine Ausgabe von &quot;voxel check --json&quot;: &quot;findings&quot; fehlt</translation>
    </message>
    <message>
        <source>(accepted)</source>
        <translation>(akzeptiert)</translation>
    </message>
    <message>
        <source>%1: needs a jump</source>
        <translation>%1: braucht einen Sprung</translation>
    </message>
    <message>
        <source>An earlier output of --json. Its findings are accepted.</source>
        <translation>Eine frühere Ausgabe von --json. Ihre Befunde gelten als akzeptiert.</translation>
    </message>
    <message>
        <source>Use these voxels in place of the project&apos;s.</source>
        <translation>Diese Voxel statt derer des Projekts verwenden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command; after &quot;%2&quot; comes one of %3</source>
        <translation>„%1“ ist kein Befehl; auf „%2“ folgt eines von %3</translation>
    </message>
    <message>
        <source>No object is called &quot;%1&quot;.</source>
        <translation>Kein Objekt heißt „%1“.</translation>
    </message>
    <message>
        <source>it has no &quot;edits&quot;</source>
        <translation>&quot;edits&quot; fehlt</translation>
    </message>
    <message>
        <source>Leave out the objects of this name; * stands for any text. It may be repeated.</source>
        <translation>Die Objekte dieses Namens auslassen; * steht für beliebigen Text. Kann wiederholt werden.</translation>
    </message>
    <message>
        <source>Answer point, block, ray and shape queries and probes, as JSON.</source>
        <translation>Punkt-, Block-, Strahl- und Formabfragen sowie Sonden beantworten, als JSON.</translation>
    </message>
    <message>
        <source>Fill and carve boxes and balls, and remove islands.</source>
        <translation>Quader und Kugeln füllen und ausschneiden, und Inseln entfernen.</translation>
    </message>
    <message>
        <source>Write voxels with their edits and placement, or their mesh as .glb.</source>
        <translation>Voxel mit ihren Änderungen und ihrer Lage schreiben, oder ihr Mesh als .glb.</translation>
    </message>
    <message>
        <source>%1: blocked</source>
        <translation>%1: versperrt</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>The highest ledge that a jump gets onto; 0 for no jump</source>
        <translation>Die höchste Kante, die ein Sprung erreicht; 0 für keinen Sprung</translation>
    </message>
    <message>
        <source>The steepest slope that the player walks up</source>
        <translation>Die größte Steigung, die der Spieler hinaufgeht</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>It carries the player over gaps. With 0 they drop straight down.</source>
        <translation>Es trägt den Spieler über Lücken. Bei 0 fällt er senkrecht.</translation>
    </message>
    <message>
        <source>Find traps</source>
        <translation>Fallen finden</translation>
    </message>
    <message>
        <source>Places that can be entered and not left</source>
        <translation>Orte, die man betreten, aber nicht verlassen kann</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>PlayCanvas viewer</source>
        <translation>PlayCanvas-Viewer</translation>
    </message>
    <message>
        <source>Plain walker</source>
        <translation>Einfacher Fußgänger</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigener</translation>
    </message>
    <message>
        <source>Choose Player</source>
        <translation>Spieler wählen</translation>
    </message>
    <message>
        <source>The voxels were not changed: %1.</source>
        <translation>Die Voxel wurden nicht geändert: %1.</translation>
    </message>
    <message>
        <source>The level hides the voxels here. Slice it, or use X-ray</source>
        <translation>Hier verdeckt das Level die Voxel. Schneiden Sie es auf, oder wählen Sie Röntgen</translation>
    </message>
    <message>
        <source>The voxels are hidden. V shows them</source>
        <translation>Die Voxel sind ausgeblendet. V zeigt sie</translation>
    </message>
    <message>
        <source>Fill Voxels</source>
        <translation>Voxel füllen</translation>
    </message>
    <message>
        <source>Carve Voxels</source>
        <translation>Voxel ausschneiden</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Click or drag on the voxels · Ctrl swaps filling and carving</source>
        <translation>Auf die Voxel klicken oder ziehen · Strg tauscht Füllen und Ausschneiden</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Remove an island</source>
        <translation>Insel entfernen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>A box that you draw out is this thick</source>
        <translation>So dick wird ein aufgezogener Quader</translation>
    </message>
    <message>
        <source>Level with the surface</source>
        <translation>Bündig mit der Oberfläche</translation>
    </message>
    <message>
        <source>The box goes into the surface, to plug a hole. Otherwise it stands on it.</source>
        <translation>Der Quader geht in die Oberfläche, um ein Loch zu stopfen. Sonst steht er darauf.</translation>
    </message>
    <message>
        <source>Open or build voxels to repair</source>
        <translation>Öffnen oder erzeugen Sie Voxel zum Reparieren</translation>
    </message>
    <message>
        <source>This hangs together with the ground</source>
        <translation>Dies hängt mit dem Boden zusammen</translation>
    </message>
    <message>
        <source>Remove this island</source>
        <translation>Diese Insel entfernen</translation>
    </message>
    <message>
        <source>Remove Island</source>
        <translation>Insel entfernen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>Die Datei konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>Als CSV kopieren</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>Als JSON kopieren</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Als JSON exportieren…</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Every voxel that a triangle touches becomes solid. Coarse voxels narrow doors. Hidden objects are left out, and a collision mesh stands in for its object.</source>
        <translation>Jedes Voxel, das ein Dreieck berührt, wird fest. Grobe Voxel verengen Türen. Ausgeblendete Objekte werden ausgelassen, und ein Kollisionsmesh vertritt sein Objekt.</translation>
    </message>
    <message>
        <source>Repeating the edits…</source>
        <translation>Änderungen werden wiederholt…</translation>
    </message>
    <message>
        <source>The edits do not fit the new voxels.</source>
        <translation>Die Änderungen passen nicht zu den neuen Voxeln.</translation>
    </message>
    <message>
        <source>Meshes (*.glb)</source>
        <translation>Meshes (*.glb)</translation>
    </message>
    <message>
        <source>Export Voxels</source>
        <translation>Voxel exportieren</translation>
    </message>
    <message>
        <source>this is the file that the voxels came from; export under another name</source>
        <translation>aus dieser Datei stammen die Voxel; exportieren Sie unter einem anderen Namen</translation>
    </message>
    <message>
        <source>The voxels could not be exported.</source>
        <translation>Die Voxel konnten nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Usage: daub [FILE...] [options]
Opens the editor on projects, levels, voxel files or scans.

%1</source>
        <translation>Aufruf: daub [DATEI...] [Optionen]
Öffnet Projekte, Level, Voxeldateien oder Scans im Editor.

%1</translation>
    </message>
    <message>
        <source>a screenshot shows one project or level, one voxel file and one scan</source>
        <translation>ein Bildschirmfoto zeigt ein Projekt oder Level, eine Voxeldatei und einen Scan</translation>
    </message>
    <message>
        <source>Cut the voxels and the scan off at this share of their height.</source>
        <translation>Voxel und Scan bei diesem Anteil ihrer Höhe abschneiden.</translation>
    </message>
    <message>
        <source>Cut everything off above this height.</source>
        <translation>Alles über dieser Höhe abschneiden.</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>&amp;Collision</source>
        <translation>&amp;Kollision</translation>
    </message>
    <message>
        <source>Slice height</source>
        <translation>Schnitthöhe</translation>
    </message>
    <message>
        <source>Cuts off all above a height, to look into rooms. The brush paints nothing above it.</source>
        <translation>Schneidet alles über einer Höhe ab, um in Räume zu sehen. Der Pinsel malt darüber nichts.</translation>
    </message>
    <message>
        <source>the images have more than the limit of %L1 pixels together</source>
        <translation>die Bilder haben zusammen mehr als die Grenze von %L1 Pixeln</translation>
    </message>
    <message>
        <source>has no data</source>
        <translation>hat keine Daten</translation>
    </message>
    <message>
        <source>The voxels are rotated, so they were sampled anew. An opening may be a voxel narrower: audit the exported file.</source>
        <translation>Die Voxel sind gedreht und wurden daher neu abgetastet. Eine Öffnung kann ein Voxel schmaler sein: Prüfen Sie die exportierte Datei.</translation>
    </message>
    <message>
        <source>The project&apos;s placement and edits are for its own voxel file, and do not apply to %1.</source>
        <translation>Platzierung und Änderungen des Projekts gehören zu seiner eigenen Voxeldatei und gelten nicht für %1.</translation>
    </message>
    <message>
        <source>after &quot;%1&quot; comes one of %2</source>
        <translation>auf „%1“ folgt eines von %2</translation>
    </message>
    <message>
        <source>This project&apos;s scan cannot be shown. %1.</source>
        <translation>Der Scan dieses Projekts kann nicht gezeigt werden. %1.</translation>
    </message>
    <message>
        <source>&amp;Top View</source>
        <translation>Von o&amp;ben</translation>
    </message>
    <message>
        <source>Fr&amp;ont View</source>
        <translation>Von &amp;vorn</translation>
    </message>
    <message>
        <source>Si&amp;de View</source>
        <translation>Von der Sei&amp;te</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>&amp;Perspektive</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the walkable floor is too large for voxels so fine; use coarser ones, or hide the scenery and build them again</source>
        <translation>der begehbare Boden ist für so feine Voxel zu groß; nehmen Sie gröbere, oder blenden Sie die Kulisse aus und erzeugen Sie sie neu</translation>
    </message>
    <message>
        <source>The level is %L1 × %L2 m, too large to audit in finer voxels. Hide its scenery to leave that out.</source>
        <translation>Das Level misst %L1 × %L2 m und ist für eine Prüfung mit feineren Voxeln zu groß. Blenden Sie die Kulisse aus, um sie wegzulassen.</translation>
    </message>
    <message>
        <source>Make a Way</source>
        <translation>Weg anlegen</translation>
    </message>
    <message>
        <source>Clear Its Way</source>
        <translation>Weg freiräumen</translation>
    </message>
    <message>
        <source>Block Its Way</source>
        <translation>Weg versperren</translation>
    </message>
    <message>
        <source>Fill Along the Mesh</source>
        <translation>Entlang des Mesh füllen</translation>
    </message>
    <message>
        <source>must have three corners</source>
        <translation>muss drei Ecken haben</translation>
    </message>
    <message>
        <source>Plug the Hole</source>
        <translation>Loch stopfen</translation>
    </message>
    <message>
        <source>Wall Off the Hole</source>
        <translation>Loch ummauern</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Select: %1</source>
        <translation>Auswählen: %1</translation>
    </message>
    <message>
        <source>This is inside solid voxels</source>
        <translation>Das liegt in festen Voxeln</translation>
    </message>
    <message>
        <source>One face is filled. The Fill tool (G) can also fill a whole object.</source>
        <translation>Eine Fläche ist gefüllt. Das Werkzeug Füllen (G) füllt auch ein ganzes Objekt.</translation>
    </message>
    <message>
        <source>The settings are now for the next path. Click a path to change it.</source>
        <translation>Die Einstellungen gelten jetzt für den nächsten Pfad. Klicken Sie auf einen Pfad, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>Selected Path</source>
        <translation>Gewählter Pfad</translation>
    </message>
    <message>
        <source>Next Path</source>
        <translation>Nächster Pfad</translation>
    </message>
    <message>
        <source>%1. Choose it again for the opposite side. Orbit to get perspective back.</source>
        <translation>%1. Erneut gewählt zeigt sie die Gegenseite. Umkreisen bringt die Perspektive zurück.</translation>
    </message>
    <message>
        <source>this lies outside the level&apos;s folder; a level&apos;s data is read only from there or below</source>
        <translation>dies liegt außerhalb des Ordners des Levels; die Daten eines Levels werden nur von dort oder darunter gelesen</translation>
    </message>
    <message>
        <source>The level&apos;s names are not UTF-8 text, so their letters show as codes such as &quot;%FC&quot;. Save or export its files as UTF-8.</source>
        <translation>Die Namen des Levels sind kein UTF-8-Text, daher erscheinen ihre Buchstaben als Codes wie „%FC“. Speichern oder exportieren Sie seine Dateien als UTF-8.</translation>
    </message>
    <message>
        <source>the file cannot be found, because its name is not written as UTF-8</source>
        <translation>die Datei ist nicht zu finden, weil ihr Name nicht als UTF-8 geschrieben ist</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text; save the file as UTF-8</source>
        <translation>Zeile %1 ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>its folder cannot be created: %1</source>
        <translation>ihr Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <translation>ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>this file is one of the inputs; write under another name</source>
        <translation>diese Datei ist eine der Eingaben; schreiben Sie unter einem anderen Namen</translation>
    </message>
    <message>
        <source>The voxels were built again from the new level. &quot;%1&quot; still has the old ones, until you export the voxels over it.</source>
        <translation>Die Voxel wurden aus dem neuen Level neu erzeugt. „%1“ enthält noch die alten, bis Sie die Voxel darüber exportieren.</translation>
    </message>
    <message>
        <source>the project&apos;s voxels cannot be built from the new level (%1); build them coarser or remove them first</source>
        <translation>die Voxel des Projekts lassen sich aus dem neuen Level nicht erzeugen (%1); erzeugen Sie sie gröber oder entfernen Sie sie zuerst</translation>
    </message>
    <message>
        <source>To fit the paint in %1, the maps of layers and decals are shrunk to %2 pixels.</source>
        <translation>Damit die Bemalung in %1 passt, werden die Karten der Ebenen und Decals auf %2 Pixel verkleinert.</translation>
    </message>
    <message>
        <source>To fit the paint in %1, the density is lowered from %L2 to %L3 texels/m.</source>
        <translation>Damit die Bemalung in %1 passt, wird die Dichte von %L2 auf %L3 Texel/m gesenkt.</translation>
    </message>
    <message>
        <source>The voxels could not be brought up to date. %1.</source>
        <translation>Die Voxel ließen sich nicht aktualisieren. %1.</translation>
    </message>
    <message>
        <source>the image is not of the size that its header states</source>
        <translation>das Bild hat nicht die Größe, die sein Kopf angibt</translation>
    </message>
    <message>
        <source>The object %1 lies so far from its own origin that its corners are rounded, and it may have lost its shape. Move its origin to it before you export it.</source>
        <translation>Das Objekt %1 liegt so weit von seinem Ursprung entfernt, dass seine Ecken gerundet werden und es seine Form verloren haben kann. Setzen Sie seinen Ursprung vor dem Export an das Objekt.</translation>
    </message>
    <message>
        <source>by its name this is a kind of map that a layer has no use for</source>
        <translation>dem Namen nach ist dies eine Art von Karte, die eine Ebene nicht verwendet</translation>
    </message>
    <message>
        <source>at %L1 texels/m a face of &quot;%3&quot; is longer than the limit of %L2 texels; lower the density</source>
        <translation>bei %L1 Texel/m ist eine Fläche von „%3“ länger als die erlaubten %L2 Texel; senken Sie die Dichte</translation>
    </message>
    <message>
        <source>as pixels the decal would take %1, and the limit is %2; keep it as a mesh, or lower the density</source>
        <translation>als Pixel bräuchte das Decal %1, und die Grenze ist %2; behalten Sie es als Mesh oder senken Sie die Dichte</translation>
    </message>
    <message>
        <source>%1; lower the density</source>
        <translation>%1; senken Sie die Dichte</translation>
    </message>
    <message>
        <source>this is SOG version %1, and versions 1 to 3 can be read</source>
        <translation>dies ist SOG-Version %1, und lesbar sind die Versionen 1 bis 3</translation>
    </message>
    <message>
        <source>No installed font has the letters %1, so the script&apos;s %2 shows boxes in their place. Install a font that has them.</source>
        <translation>Keine installierte Schrift hat die Zeichen %1, daher zeigt %2 im Skript Kästchen an ihrer Stelle. Installieren Sie eine Schrift, die sie enthält.</translation>
    </message>
    <message>
        <source>is &quot;%1&quot;, and nothing in the level has that name</source>
        <translation>ist „%1“, und nichts im Level hat diesen Namen</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>the grid would be longer than the limit of %L1 voxels</source>
        <translation>das Gitter wäre länger als die erlaubten %L1 Voxel</translation>
    </message>
    <message>
        <source>the solid voxels take up more than the limit of %L1 blocks of 4 × 4 × 4 voxels</source>
        <translation>die festen Voxel belegen mehr als die erlaubten %L1 Blöcke aus 4 × 4 × 4 Voxeln</translation>
    </message>
    <message>
        <source>The highest ledge that a jump gets onto (default: %1; 0 is no jump).</source>
        <translation>Die höchste Kante, die ein Sprung erreicht (Vorgabe: %1; 0 heißt kein Sprung).</translation>
    </message>
    <message>
        <source>The steepest slope (default: %1; 90 is no limit).</source>
        <translation>Die steilste Neigung (Vorgabe: %1; 90 heißt keine Grenze).</translation>
    </message>
    <message>
        <source>Metres a second, which carry the player off a ledge (default: %1).</source>
        <translation>Meter pro Sekunde, die den Spieler über eine Kante tragen (Vorgabe: %1).</translation>
    </message>
    <message>
        <source>Find places that can be entered and not left, whoever the player is.</source>
        <translation>Stellen finden, die man betreten, aber nicht verlassen kann, gleich mit welchem Spieler.</translation>
    </message>
    <message>
        <source>%1 is gone, so the project&apos;s own copy of the voxels is used.</source>
        <translation>%1 fehlt, daher wird die Kopie der Voxel im Projekt verwendet.</translation>
    </message>
    <message>
        <source>waiting for another program to finish with %1</source>
        <translation>warte, bis ein anderes Programm mit %1 fertig ist</translation>
    </message>
    <message>
        <source>give only one of --atlas and --no-atlas</source>
        <translation>geben Sie nur eines von --atlas und --no-atlas an</translation>
    </message>
    <message>
        <source>%1. Leave out %2, and the density is lowered until it fits</source>
        <translation>%1. Lassen Sie %2 weg, dann wird die Dichte gesenkt, bis alles passt</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>Share textures between faces, and spend them only where paint needs them (the default).</source>
        <translation>Texturen zwischen Flächen teilen und nur dort verwenden, wo die Bemalung sie braucht (Vorgabe).</translation>
    </message>
    <message>
        <source>Give each face textures of its own, and lower nothing to fit.</source>
        <translation>Jeder Fläche eigene Texturen geben und nichts verringern, damit es passt.</translation>
    </message>
    <message>
        <source>Texels a metre for this export (default: the project&apos;s, or less if that does not fit).</source>
        <translation>Texel pro Meter für diesen Export (Vorgabe: die des Projekts, oder weniger, wenn das nicht passt).</translation>
    </message>
    <message>
        <source>Lower the density until the new textures fit in this much GPU memory (default: all textures fit in %1).</source>
        <translation>Die Dichte senken, bis die neuen Texturen in so viel Grafikspeicher passen (Vorgabe: alle Texturen passen in %1).</translation>
    </message>
    <message>
        <source>cannot print the result (%1)</source>
        <translation>das Ergebnis lässt sich nicht ausgeben (%1)</translation>
    </message>
    <message>
        <source>the project moves or turns the voxels of this file, so built ones would miss the level; build under another name</source>
        <translation>das Projekt verschiebt oder dreht die Voxel dieser Datei, daher lägen erzeugte neben dem Level; erzeugen Sie sie unter einem anderen Namen</translation>
    </message>
    <message>
        <source>No installed font has the letters %1, so they show as boxes.</source>
        <translation>Keine installierte Schrift hat die Zeichen %1, daher erscheinen sie als Kästchen.</translation>
    </message>
    <message>
        <source>%1: engines only collide with it, so it starts hidden</source>
        <translation>%1: Engines kollidieren nur damit, daher ist es anfangs ausgeblendet</translation>
    </message>
    <message>
        <source>Daub has a bug: %1 expects %2</source>
        <translation>Daub hat einen Fehler: %1 erwartet %2</translation>
    </message>
    <message>
        <source>The voxels are not those of the old level, so they stay as they are. If they should follow the level, build them again.</source>
        <translation>Die Voxel sind nicht die des alten Levels und bleiben daher, wie sie sind. Wenn sie dem Level folgen sollen, erzeugen Sie sie neu.</translation>
    </message>
    <message>
        <source>its texture cannot be read, so baking would fill its holes</source>
        <translation>seine Textur ist nicht lesbar, daher würde das Backen seine Löcher füllen</translation>
    </message>
    <message>
        <source>Paint on the material &quot;%1&quot; is left out: %2. INCLUDE would keep it.</source>
        <translation>Die Bemalung auf dem Material „%1“ wird weggelassen: %2. INCLUDE würde sie behalten.</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>dies ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out of the set &quot;%2&quot;: a layer has no use for it, or has such a map already.</source>
        <translation>„%1“ wird im Satz „%2“ weggelassen: Eine Ebene verwendet es nicht oder hat schon eine solche Karte.</translation>
    </message>
    <message>
        <source>%1 has changed, so the voxels are built from it as it is now. Reimport it, so that the painted map matches them.</source>
        <translation>%1 hat sich geändert, daher werden die Voxel aus der jetzigen Datei erzeugt. Importieren Sie sie neu, damit die bemalte Map zu ihnen passt.</translation>
    </message>
    <message>
        <source>The engine that the map is for. It implies --mode include, and writes that engine&apos;s loader beside the .glb. May be repeated.</source>
        <translation>Die Engine, für die die Map ist. Schließt --mode include ein und schreibt den Loader dieser Engine neben die .glb. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>Merging the decal…</source>
        <translation>Decal wird verschmolzen…</translation>
    </message>
    <message>
        <source>The decal could not be merged.</source>
        <translation>Das Decal ließ sich nicht verschmelzen.</translation>
    </message>
    <message>
        <source>Open the &amp;Log</source>
        <translation>&amp;Protokoll öffnen</translation>
    </message>
    <message>
        <source>its size is no multiple of the columns and rows that the record gives</source>
        <translation>seine Größe ist kein Vielfaches der Spalten und Zeilen, die der Datensatz angibt</translation>
    </message>
    <message>
        <source>its record has version %1, and only versions 1 to 3 are known</source>
        <translation>sein Datensatz hat die Version %1, und bekannt sind nur die Versionen 1 bis 3</translation>
    </message>
    <message>
        <source>has too few slices</source>
        <translation>hat zu wenige Schichten</translation>
    </message>
    <message>
        <source>The longest side of a layer&apos;s maps (default: 1024 for the web, and otherwise 2048).</source>
        <translation>Die längste Seite der Karten einer Ebene (Vorgabe: 1024 für das Web, sonst 2048).</translation>
    </message>
    <message>
        <source>no relative path leads from here to the folder of maps, %1</source>
        <translation>kein relativer Pfad führt von hier zum Ordner der Karten, %1</translation>
    </message>
    <message>
        <source>the folder of maps, %1, is outside the Godot project, where a game would not find it</source>
        <translation>der Ordner der Karten, %1, liegt außerhalb des Godot-Projekts, wo ein Spiel ihn nicht fände</translation>
    </message>
    <message>
        <source>must end in .glb</source>
        <translation>muss auf .glb enden</translation>
    </message>
    <message>
        <source>cannot compress an image (%1)</source>
        <translation>ein Bild lässt sich nicht komprimieren (%1)</translation>
    </message>
    <message>
        <source>--maps is for --mode include</source>
        <translation>--maps gilt für --mode include</translation>
    </message>
    <message>
        <source>Include: put the layers&apos; maps into this folder, so that levels share them.</source>
        <translation>Include: die Karten der Ebenen in diesen Ordner legen, damit Level sie teilen.</translation>
    </message>
    <message>
        <source>the project has not been exported yet, so --output is needed</source>
        <translation>das Projekt wurde noch nie exportiert, daher ist --output nötig</translation>
    </message>
    <message>
        <source>Export a .glb for a game engine, or repeat a project&apos;s export.</source>
        <translation>Eine .glb für eine Game-Engine exportieren, oder den Export eines Projekts wiederholen.</translation>
    </message>
    <message>
        <source>Exports to: %1</source>
        <translation>Exportiert nach: %1</translation>
    </message>
    <message>
        <source>names a canvas of another size</source>
        <translation>nennt eine Leinwand anderer Größe</translation>
    </message>
    <message>
        <source>Blender reads this format, and was not found. Install it, or set DAUB_BLENDER to its program</source>
        <translation>Dieses Format liest Blender, das nicht gefunden wurde. Installieren Sie es, oder setzen Sie DAUB_BLENDER auf sein Programm</translation>
    </message>
    <message>
        <source>Blender could not read it (%1)</source>
        <translation>Blender konnte sie nicht lesen (%1)</translation>
    </message>
    <message>
        <source>must give the least x and z, and then the greatest</source>
        <translation>muss das kleinste x und z angeben, dann das größte</translation>
    </message>
    <message>
        <source>must name an image</source>
        <translation>muss ein Bild nennen</translation>
    </message>
    <message>
        <source>must have only one of uv and bounds</source>
        <translation>darf nur eines von uv und bounds haben</translation>
    </message>
    <message>
        <source>A rule of the layer &quot;%1&quot; reads the UV set %2, which no mesh has.</source>
        <translation>Eine Regel der Ebene „%1“ liest den UV-Satz %2, den kein Mesh hat.</translation>
    </message>
    <message>
        <source>A rule of the layer &quot;%1&quot; reads the vertex colour set %2, which no mesh has.</source>
        <translation>Eine Regel der Ebene „%1“ liest den Vertexfarbsatz %2, den kein Mesh hat.</translation>
    </message>
    <message>
        <source>names the object &quot;%1&quot;, which has no orphaned paint</source>
        <translation>nennt das Objekt „%1“, das keine verwaiste Bemalung hat</translation>
    </message>
    <message>
        <source>Orphaned paint of &quot;%1&quot;: %2 m²</source>
        <translation>Verwaiste Bemalung von „%1“: %2 m²</translation>
    </message>
    <message>
        <source>How far paint looks for a surface whose triangles have changed (default: %1).</source>
        <translation>Wie weit die Bemalung nach einer Oberfläche sucht, deren Dreiecke sich geändert haben (Standard: %1).</translation>
    </message>
    <message>
        <source>Paint All &amp;Copies</source>
        <translation>Alle &amp;Kopien bemalen</translation>
    </message>
    <message>
        <source>Paint and decals land on every copy of a mesh</source>
        <translation>Bemalung und Decals landen auf jeder Kopie eines Meshes</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>A mesh may have several sets of colours. The first is 0.</source>
        <translation>Ein Mesh kann mehrere Farbsätze haben. Der erste ist 0.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>It is read again when its file changes</source>
        <translation>Es wird neu gelesen, wenn sich seine Datei ändert</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Lay it</source>
        <translation>Auflegen</translation>
    </message>
    <message>
        <source>Over a part of the level</source>
        <translation>Über einem Teil des Levels</translation>
    </message>
    <message>
        <source>The image&apos;s left is at the least X, and its top at the least Z</source>
        <translation>Der linke Bildrand liegt beim kleinsten X, der obere beim kleinsten Z</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>From X</source>
        <translation>Von X</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>Bis X</translation>
    </message>
    <message>
        <source>From Z</source>
        <translation>Von Z</translation>
    </message>
    <message>
        <source>To Z</source>
        <translation>Bis Z</translation>
    </message>
    <message>
        <source>Vertex colour</source>
        <translation>Vertexfarbe</translation>
    </message>
    <message>
        <source>Where an image is bright, laid from above or through UVs</source>
        <translation>Wo ein Bild hell ist, von oben oder über UVs aufgelegt</translation>
    </message>
    <message>
        <source>Where a channel of the vertex colours is bright</source>
        <translation>Wo ein Kanal der Vertexfarben hell ist</translation>
    </message>
    <message>
        <source>Splat Map</source>
        <translation>Splat-Map</translation>
    </message>
    <message>
        <source>Add Layers</source>
        <translation>Ebenen hinzufügen</translation>
    </message>
    <message>
        <source>Use as a Texture</source>
        <translation>Als Textur verwenden</translation>
    </message>
    <message>
        <source>Add Splat Map</source>
        <translation>Splat-Map hinzufügen</translation>
    </message>
    <message>
        <source>The layers could not be read.</source>
        <translation>Die Ebenen konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Layers from &quot;%1&quot;: %2.</source>
        <translation>Ebenen aus „%1“: %2.</translation>
    </message>
    <message>
        <source>Add Layers From %1</source>
        <translation>Ebenen aus %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add Layers From</source>
        <translation>Ebenen hinzufügen aus</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Through UV set %1</source>
        <translation>Über UV-Satz %1</translation>
    </message>
    <message>
        <source>Paint that is kept as layers and masks (INCLUDE) would keep the detail of its textures.</source>
        <translation>Als Ebenen und Masken (INCLUDE) behielte die Bemalung die Details ihrer Texturen.</translation>
    </message>
    <message>
        <source>%1: one of %2 copies</source>
        <translation>%1: eine von %2 Kopien</translation>
    </message>
    <message>
        <source>Each channel becomes a layer that covers its share. Give each layer its material afterwards.</source>
        <translation>Jeder Kanal wird zu einer Ebene, die seinen Anteil bedeckt. Geben Sie danach jeder Ebene ihr Material.</translation>
    </message>
    <message>
        <source>Only on &quot;%1&quot;</source>
        <translation>Nur auf „%1“</translation>
    </message>
    <message>
        <source>These layers now look as they do in &quot;%1&quot;, and keep their paint: %2.</source>
        <translation>Diese Ebenen sehen jetzt aus wie in „%1“ und behalten ihre Bemalung: %2.</translation>
    </message>
    <message>
        <source>no splat in the box makes a solid voxel; check the scale and the box, or lower the opacity</source>
        <translation>kein Splat im Quader ergibt ein festes Voxel; prüfen Sie Maßstab und Quader oder senken Sie die Deckkraft</translation>
    </message>
    <message>
        <source>sealing takes at most %L1 blocks of 4 × 4 × 4 voxels; crop the scan, or choose a larger voxel size</source>
        <translation>zum Abdichten sind höchstens %L1 Blöcke aus 4 × 4 × 4 Voxeln möglich; schneiden Sie den Scan zu oder wählen Sie größere Voxel</translation>
    </message>
    <message>
        <source>the voxels are too fine for the scan&apos;s splats; choose a larger voxel size</source>
        <translation>die Voxel sind für die Splats des Scans zu fein; wählen Sie größere Voxel</translation>
    </message>
    <message>
        <source>no floor was found; turn the scan roughly upright, or level it by three points of its floor</source>
        <translation>es wurde kein Boden gefunden; stellen Sie den Scan ungefähr aufrecht oder richten Sie ihn an drei Punkten seines Bodens aus</translation>
    </message>
    <message>
        <source>the three points lie nearly in a line</source>
        <translation>die drei Punkte liegen fast auf einer Linie</translation>
    </message>
    <message>
        <source>the scale must be from %L1 to %L2</source>
        <translation>der Maßstab muss zwischen %L1 und %L2 liegen</translation>
    </message>
    <message>
        <source>--%1 must be six numbers, such as -5,0,-5,5,3,5, and not &quot;%2&quot;</source>
        <translation>--%1 braucht sechs Zahlen wie -5,0,-5,5,3,5 und nicht „%2“</translation>
    </message>
    <message>
        <source>Find a scan&apos;s floor, and print the command that levels it.</source>
        <translation>Den Boden eines Scans finden und den Befehl ausgeben, der ihn ausrichtet.</translation>
    </message>
    <message>
        <source>Metres in one of the scan&apos;s units (default: 1).</source>
        <translation>Meter je Einheit des Scans (Vorgabe: 1).</translation>
    </message>
    <message>
        <source>Put a scan&apos;s floor at y = 0 first, and square up its walls.</source>
        <translation>Zuerst den Boden eines Scans auf y = 0 legen und seine Wände an den Achsen ausrichten.</translation>
    </message>
    <message>
        <source>Crop a scan to this box, once it is placed (default: its dense part).</source>
        <translation>Einen platzierten Scan auf diesen Quader zuschneiden (Vorgabe: sein dichter Teil).</translation>
    </message>
    <message>
        <source>How opaque a voxel of a scan must be to be solid (default: %1).</source>
        <translation>Wie deckend ein Voxel eines Scans sein muss, um fest zu sein (Vorgabe: %1).</translation>
    </message>
    <message>
        <source>Keep a scan&apos;s floaters.</source>
        <translation>Die schwebenden Reste eines Scans behalten.</translation>
    </message>
    <message>
        <source>Fill a scan&apos;s outside, and what is under its floor.</source>
        <translation>Das Äußere eines Scans und den Raum unter seinem Boden füllen.</translation>
    </message>
    <message>
        <source>A place that --seal leaves open (default: the middle of the scan).</source>
        <translation>Ein Ort, den --seal offen lässt (Vorgabe: die Mitte des Scans).</translation>
    </message>
    <message>
        <source>--%1 is for a level, and not for a scan</source>
        <translation>--%1 gilt für ein Level und nicht für einen Scan</translation>
    </message>
    <message>
        <source>--spawn needs --seal</source>
        <translation>--spawn braucht --seal</translation>
    </message>
    <message>
        <source>To line the scan up with these voxels:</source>
        <translation>So passt der Scan zu diesen Voxeln:</translation>
    </message>
    <message>
        <source>--%1 is for a scan, and not for a level</source>
        <translation>--%1 gilt für einen Scan und nicht für ein Level</translation>
    </message>
    <message>
        <source>Voxelise a level or a scan.</source>
        <translation>Ein Level oder einen Scan in Voxel umwandeln.</translation>
    </message>
    <message>
        <source>The voxels are built from the scan, which is not loaded.</source>
        <translation>Die Voxel entstehen aus dem Scan, der nicht geladen ist.</translation>
    </message>
    <message>
        <source>Place the scan</source>
        <translation>Scan platzieren</translation>
    </message>
    <message>
        <source>Build its voxels</source>
        <translation>Seine Voxel erzeugen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Level the Scan</source>
        <translation>Scan ausrichten</translation>
    </message>
    <message>
        <source>Finds the floor, puts it at height 0, and squares up the walls</source>
        <translation>Findet den Boden, legt ihn auf Höhe 0 und richtet die Wände aus</translation>
    </message>
    <message>
        <source>Copy the splat-transform Command That Places the Scan</source>
        <translation>Den splat-transform-Befehl kopieren, der den Scan platziert</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>Der Befehl ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Three on the floor</source>
        <translation>Drei auf den Boden</translation>
    </message>
    <message>
        <source>Two for a length</source>
        <translation>Zwei für eine Länge</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The true distance between the two clicks, such as a door&apos;s height</source>
        <translation>Der wahre Abstand der beiden Klicks, etwa die Höhe einer Tür</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>How opaque a voxel must be to be solid</source>
        <translation>Wie deckend ein Voxel sein muss, um fest zu sein</translation>
    </message>
    <message>
        <source>Keep floaters</source>
        <translation>Schwebendes behalten</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Abdichten</translation>
    </message>
    <message>
        <source>Fills the outside, and what is under the floor. The spawn stays open.</source>
        <translation>Füllt das Äußere und den Raum unter dem Boden. Der Startpunkt bleibt frei.</translation>
    </message>
    <message>
        <source>Drag the box&apos;s handles to crop the scan.</source>
        <translation>Ziehen Sie die Griffe des Quaders, um den Scan zuzuschneiden.</translation>
    </message>
    <message>
        <source>The scan was not moved: %1.</source>
        <translation>Der Scan wurde nicht bewegt: %1.</translation>
    </message>
    <message>
        <source>Crop the Scan</source>
        <translation>Scan zuschneiden</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Click points of the scan to level or scale it · Esc starts again</source>
        <translation>Punkte des Scans anklicken, um ihn auszurichten oder zu skalieren · Esc beginnt neu</translation>
    </message>
    <message>
        <source>Open a scan to place it</source>
        <translation>Öffnen Sie einen Scan, um ihn zu platzieren</translation>
    </message>
    <message>
        <source>Point %1 of 3 on the floor</source>
        <translation>Punkt %1 von 3 auf dem Boden</translation>
    </message>
    <message>
        <source>One end of something that is %L1 m long</source>
        <translation>Ein Ende von etwas, das %L1 m lang ist</translation>
    </message>
    <message>
        <source>%L1 m becomes %L2 m</source>
        <translation>Aus %L1 m werden %L2 m</translation>
    </message>
    <message>
        <source>Scale the Scan</source>
        <translation>Scan skalieren</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>Plug the Opening</source>
        <translation>Öffnung schließen</translation>
    </message>
    <message>
        <source>Weak floor</source>
        <translation>Brüchiger Boden</translation>
    </message>
    <message>
        <source>Patch the Floor</source>
        <translation>Boden flicken</translation>
    </message>
    <message>
        <source>Floater</source>
        <translation>Schwebeteil</translation>
    </message>
    <message>
        <source>Remove the Floater</source>
        <translation>Schwebeteil entfernen</translation>
    </message>
    <message>
        <source>There is no floor here, so collision goes off, and the player can walk through walls.</source>
        <translation>Hier fehlt der Boden. Die Kollision setzt aus, und der Spieler kann durch Wände gehen.</translation>
    </message>
    <message>
        <source>The fly camera gets out of the room here.</source>
        <translation>Hier gelangt die Flugkamera aus dem Raum.</translation>
    </message>
    <message>
        <source>The floor is ragged here, and only just bears the player.</source>
        <translation>Der Boden ist hier löchrig und trägt den Spieler nur knapp.</translation>
    </message>
    <message>
        <source>These voxels float in the player&apos;s way.</source>
        <translation>Diese Voxel schweben dem Spieler im Weg.</translation>
    </message>
    <message>
        <source>A wall is in the way here.</source>
        <translation>Hier steht eine Wand im Weg.</translation>
    </message>
    <message>
        <source>%1, by a jump</source>
        <translation>%1, mit Sprung</translation>
    </message>
    <message>
        <source>Storey at %L1 m</source>
        <translation>Geschoss auf %L1 m</translation>
    </message>
    <message>
        <source>A plan is %L1 m wide, with +X to the right and +Z down. Green is where the player&apos;s centre can be.</source>
        <translation>Ein Plan ist %L1 m breit; +X zeigt nach rechts und +Z nach unten. Grün ist, wo die Mitte des Spielers sein kann.</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Akzeptiert: %1</translation>
    </message>
    <message>
        <source>Reachable floor: %L1 m²</source>
        <translation>Erreichbarer Boden: %L1 m²</translation>
    </message>
    <message>
        <source>(%1 only by jumping)</source>
        <translation>(%1 nur mit Sprung)</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>Keine Befunde.</translation>
    </message>
    <message>
        <source>(%1 accepted)</source>
        <translation>(%1 akzeptiert)</translation>
    </message>
    <message>
        <source>Collision audit of %1</source>
        <translation>Kollisionsprüfung von %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings repaired: %1</source>
        <translation>Behobene Befunde: %1</translation>
    </message>
    <message>
        <source>Some are left: no repair was found that spares the goals and the spawn, and makes no trap.</source>
        <translation>Einige bleiben: Es fand sich keine Reparatur, die Ziele und Start verschont und keine Falle schafft.</translation>
    </message>
    <message>
        <source>The player of PlayCanvas&apos;s viewer (the default, unless a project has its own), or a plain walker for whom no traps, floaters, openings or weak floors are found. The next six options change it.</source>
        <translation>Der Spieler des PlayCanvas-Viewers (Standard, wenn ein Projekt keinen eigenen hat) oder ein einfacher Fußgänger, für den keine Fallen, Schwebeteile, Öffnungen oder brüchigen Böden gesucht werden. Die nächsten sechs Optionen ändern ihn.</translation>
    </message>
    <message>
        <source>Find holes, leaks, traps, floaters, openings, weak floors and blocked goals. Exits with 3 if there are any.</source>
        <translation>Löcher, Lecks, Fallen, Schwebeteile, Öffnungen, brüchige Böden und versperrte Ziele finden. Endet mit 3, wenn es welche gibt.</translation>
    </message>
    <message>
        <source>Also write a report with plans and pictures.</source>
        <translation>Auch einen Bericht mit Plänen und Bildern schreiben.</translation>
    </message>
    <message>
        <source>Mend holes, leaks, floaters, openings and weak floors. Exits with 3 if any are left, or a trap.</source>
        <translation>Löcher, Lecks, Schwebeteile, Öffnungen und brüchige Böden beheben. Endet mit 3, wenn welche bleiben, oder eine Falle.</translation>
    </message>
    <message>
        <source>Hovers over holes</source>
        <translation>Schwebt über Löchern</translation>
    </message>
    <message>
        <source>With no floor within 10 m, collision goes off and the player walks on, as in PlayCanvas&apos;s viewer</source>
        <translation>Ohne Boden innerhalb von 10 m setzt die Kollision aus und der Spieler geht weiter, wie im PlayCanvas-Viewer</translation>
    </message>
    <message>
        <source>Find flaws of scans</source>
        <translation>Scanfehler finden</translation>
    </message>
    <message>
        <source>Floaters, openings and weak floors</source>
        <translation>Schwebeteile, Öffnungen und brüchige Böden</translation>
    </message>
    <message>
        <source>Change Edit</source>
        <translation>Änderung anpassen</translation>
    </message>
    <message>
        <source>Delete Edits</source>
        <translation>Änderungen löschen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Änderung %1</translation>
    </message>
    <message>
        <source>Fill a ball</source>
        <translation>Kugel füllen</translation>
    </message>
    <message>
        <source>Carve a ball</source>
        <translation>Kugel aushöhlen</translation>
    </message>
    <message>
        <source>Fill a box</source>
        <translation>Quader füllen</translation>
    </message>
    <message>
        <source>Carve a box</source>
        <translation>Quader aushöhlen</translation>
    </message>
    <message>
        <source>Fill a triangle</source>
        <translation>Dreieck füllen</translation>
    </message>
    <message>
        <source>Carve a triangle</source>
        <translation>Dreieck aushöhlen</translation>
    </message>
    <message>
        <source>Sightlines</source>
        <translation>Sichtlinien</translation>
    </message>
    <message>
        <source>Shows whether a player at one place sees a player at another</source>
        <translation>Zeigt, ob ein Spieler an einem Ort einen Spieler an einem anderen sieht</translation>
    </message>
    <message>
        <source>Click on two floors to pin a ray between them, at the height of the player&apos;s eyes.</source>
        <translation>Auf zwei Böden klicken, um dazwischen einen Strahl auf Augenhöhe des Spielers anzuheften.</translation>
    </message>
    <message>
        <source>Look from here</source>
        <translation>Von hier schauen</translation>
    </message>
    <message>
        <source>Out of sight</source>
        <translation>Außer Sicht</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>In Sicht</translation>
    </message>
    <message>
        <source>Sightline %1</source>
        <translation>Sichtlinie %1</translation>
    </message>
    <message>
        <source>Change an edit</source>
        <translation>Änderung anpassen</translation>
    </message>
    <message>
        <source>Click an edit to select it. Drag it to move it, with Shift for up and down. Drag a handle to resize it. Delete removes it.</source>
        <translation>Ein Klick wählt eine Änderung aus. Ziehen verschiebt sie, mit Umschalt nach oben und unten. Die Griffe ändern ihre Größe. Entf löscht sie.</translation>
    </message>
    <message>
        <source>Show the audit: the reachable floor, the spawn, the goals and the findings.</source>
        <translation>Die Prüfung zeigen: erreichbaren Boden, Start, Ziele und Befunde.</translation>
    </message>
    <message>
        <source>Show the audit, for a player who starts here.</source>
        <translation>Die Prüfung für einen Spieler zeigen, der hier startet.</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>&amp;Bild speichern…</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Decken</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Ineinanderkopieren</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Multiply darkens what is under the layer. Overlay lightens or darkens it, and keeps its pattern.</source>
        <translation>Multiplizieren dunkelt ab, was unter der Ebene liegt. Ineinanderkopieren hellt es auf oder dunkelt es ab, und erhält sein Muster.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Ändert</translation>
    </message>
    <message>
        <source>What is not ticked stays as it is under the layer</source>
        <translation>Was nicht angehakt ist, bleibt wie unter der Ebene</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>The light that the layer gives off. Black is none.</source>
        <translation>Das Licht, das die Ebene abgibt. Schwarz ist keines.</translation>
    </message>
    <message>
        <source>Its strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Its range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>The roughness of the map&apos;s black, and of its white. Raise the first if the layer looks like plastic.</source>
        <translation>Die Rauheit für Schwarz und für Weiß der Map. Den ersten Wert erhöhen, wenn die Ebene wie Plastik aussieht.</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>Nässe</translation>
    </message>
    <message>
        <source>Choose what for…</source>
        <translation>Zweck wählen…</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>It has rules.</source>
        <translation>Sie hat Regeln.</translation>
    </message>
    <message>
        <source>Paths paint it.</source>
        <translation>Pfade malen sie.</translation>
    </message>
    <message>
        <source>the image has no red, green and blue channels</source>
        <translation>das Bild hat keine Kanäle für Rot, Grün und Blau</translation>
    </message>
    <message>
        <source>this is not an HDR or an EXR image</source>
        <translation>dies ist kein HDR- oder EXR-Bild</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels, and a panorama is twice as wide as it is high</source>
        <translation>das Bild hat %1 × %2 Pixel, ein Panorama ist aber doppelt so breit wie hoch</translation>
    </message>
    <message>
        <source>the image is damaged, or is not stored as upright RGB</source>
        <translation>das Bild ist beschädigt oder nicht als aufrechtes RGB gespeichert</translation>
    </message>
    <message>
        <source>Grime</source>
        <translation>Schmutz</translation>
    </message>
    <message>
        <source>the graphics driver has been reset</source>
        <translation>der Grafiktreiber wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>Decals</source>
        <translation>Decals</translation>
    </message>
    <message>
        <source>Edit the Decal &quot;%1&quot;</source>
        <translation>Decal „%1“ ändern</translation>
    </message>
    <message>
        <source>Click a decal, or choose it in the list on the right, where its settings are.</source>
        <translation>Klicken Sie auf ein Decal, oder wählen Sie es rechts in der Liste, wo auch seine Einstellungen sind.</translation>
    </message>
    <message>
        <source>Light and &amp;Sky…</source>
        <translation>Licht und &amp;Himmel…</translation>
    </message>
    <message>
        <source>This project&apos;s sky cannot be shown. %1.</source>
        <translation>Der Himmel dieses Projekts kann nicht gezeigt werden. %1.</translation>
    </message>
    <message>
        <source>The sky could not be loaded.</source>
        <translation>Der Himmel konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>Choose a Sky</source>
        <translation>Himmel wählen</translation>
    </message>
    <message>
        <source>Panoramas (%1)</source>
        <translation>Panoramen (%1)</translation>
    </message>
    <message>
        <source>Hide &quot;%1&quot;</source>
        <translation>„%1“ ausblenden</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Isolieren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Drag to paint colour over the layers · Ctrl erases · [ ] size</source>
        <translation>Ziehen malt Farbe über die Ebenen · Strg radiert · [ ] Größe</translation>
    </message>
    <message>
        <source>Paint with &quot;%1&quot;</source>
        <translation>Mit „%1“ malen</translation>
    </message>
    <message>
        <source>Fill the Face with &quot;%1&quot;</source>
        <translation>Fläche mit „%1“ füllen</translation>
    </message>
    <message>
        <source>Fill the Object with &quot;%1&quot;</source>
        <translation>Objekt mit „%1“ füllen</translation>
    </message>
    <message>
        <source>Not in the folds of a terrain</source>
        <translation>Nicht in Geländefalten</translation>
    </message>
    <message>
        <source>Hollows</source>
        <translation>Mulden</translation>
    </message>
    <message>
        <source>In dips and on level ground, and not on humps or hilltops</source>
        <translation>In Senken und auf ebenem Boden, nicht auf Buckeln oder Kuppen</translation>
    </message>
    <message>
        <source>Light the level with this HDR or EXR panorama.</source>
        <translation>Das Level mit diesem HDR- oder EXR-Panorama beleuchten.</translation>
    </message>
    <message>
        <source>Projects and saved stacks (%1)</source>
        <translation>Projekte und gespeicherte Stapel (%1)</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
</context>
<context>
    <name>daub::AuditPanel</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Show in the view</source>
        <translation>In der Ansicht zeigen</translation>
    </message>
    <message>
        <source>The reachable floor, the spawn, the goals and the findings</source>
        <translation>Den erreichbaren Boden, den Start, die Ziele und die Befunde</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Walk from the spawn, or from before the selected finding</source>
        <translation>Vom Start aus gehen, oder von kurz vor dem gewählten Befund</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Place a spawn with the audit tool (U).</source>
        <translation>Setzen Sie mit dem Prüfwerkzeug (U) einen Start.</translation>
    </message>
    <message>
        <source>Open or build voxels, and then place a spawn with the audit tool (U).</source>
        <translation>Öffnen oder erzeugen Sie Voxel, und setzen Sie dann mit dem Prüfwerkzeug (U) einen Start.</translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>The audit was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The audit cannot run: %1.</source>
        <translation>Die Prüfung kann nicht laufen: %1.</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>Move the Spawn There</source>
        <translation>Start dorthin setzen</translation>
    </message>
    <message>
        <source>Repair All</source>
        <translation>Alle reparieren</translation>
    </message>
    <message>
        <source>findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Copy or Export</source>
        <translation>Kopieren oder exportieren</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Fills what is outlined in blue, and carves what is outlined in orange</source>
        <translation>Füllt, was blau umrandet ist, und schneidet aus, was orange umrandet ist</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>An accepted finding does not fail a check</source>
        <translation>Ein akzeptierter Befund lässt keine Prüfung scheitern</translation>
    </message>
    <message>
        <source>Click a finding to go there, and to see its repair.</source>
        <translation>Klicken Sie auf einen Befund, um ihn und seine Reparatur zu sehen.</translation>
    </message>
    <message>
        <source>Move Spawn</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>Wird repariert…</translation>
    </message>
    <message>
        <source>The voxels could not be repaired.</source>
        <translation>Die Voxel konnten nicht repariert werden.</translation>
    </message>
    <message>
        <source>Accept Finding</source>
        <translation>Befund akzeptieren</translation>
    </message>
    <message>
        <source>Reopen Finding</source>
        <translation>Befund wieder öffnen</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>It is very large, or open to the outside of the level, so no plug fits.</source>
        <translation>Es ist sehr groß oder zur Außenseite des Levels offen, daher lässt es sich nicht stopfen.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why it may stay</source>
        <translation>Warum es bleiben darf</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>Notiz ändern</translation>
    </message>
    <message>
        <source>Edit Reason</source>
        <translation>Grund ändern</translation>
    </message>
    <message>
        <source>Mends holes, leaks, openings, weak floors and floaters, unless that would cut off a goal or make a trap</source>
        <translation>Behebt Löcher, Lecks, Öffnungen, brüchige Böden und Schwebeteile, sofern das kein Ziel abschneidet und keine Falle schafft</translation>
    </message>
    <message>
        <source>Export a Report with Pictures…</source>
        <translation>Bericht mit Bildern exportieren…</translation>
    </message>
    <message>
        <source>Findings repaired: %1.</source>
        <translation>Behobene Befunde: %1.</translation>
    </message>
    <message>
        <source>Some are left: no repair was found that spares the goals and the spawn, and makes no trap.</source>
        <translation>Einige bleiben: Es fand sich keine Reparatur, die Ziele und Start verschont und keine Falle schafft.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>Die Datei konnte nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>daub::BackupsMenu</name>
    <message>
        <source>Open Bac&amp;kup</source>
        <translation>Si&amp;cherung öffnen</translation>
    </message>
    <message>
        <source>%1, saved %2</source>
        <translation>%1, gespeichert am %2</translation>
    </message>
    <message>
        <source>No earlier saves of this project</source>
        <translation>Keine früheren Stände dieses Projekts</translation>
    </message>
</context>
<context>
    <name>daub::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>daub::CollisionFeature</name>
    <message>
        <source>Voxels</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sonden</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>&amp;Build Voxels…</source>
        <translation>&amp;Voxel erzeugen…</translation>
    </message>
    <message>
        <source>&amp;Voxels</source>
        <translation>&amp;Voxel</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>&amp;Gehen</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Export &amp;Voxels…</source>
        <translation>&amp;Voxel exportieren…</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>&amp;Scan</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>daub::CostTable</name>
    <message>
        <source>In the engine</source>
        <translation>In der Engine</translation>
    </message>
    <message>
        <source>Unpainted</source>
        <translation>Unbemalt</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Bemalt</translation>
    </message>
    <message>
        <source>Texture memory</source>
        <translation>Texturspeicher</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Draw Calls</translation>
    </message>
    <message>
        <source>Size on disk</source>
        <translation>Dateigröße</translation>
    </message>
    <message>
        <source>At most, on the graphics card</source>
        <translation>Höchstens, auf der Grafikkarte</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>With those of the decals that are meshes</source>
        <translation>Mit denen der Decals, die Meshes sind</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>With the whole level in view</source>
        <translation>Wenn das ganze Level zu sehen ist</translation>
    </message>
    <message>
        <source>With all files that go with it</source>
        <translation>Mit allen zugehörigen Dateien</translation>
    </message>
    <message>
        <source>A browser fetches only one form of each texture</source>
        <translation>Ein Browser lädt von jeder Textur nur eine Form</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
</context>
<context>
    <name>daub::DecalPicker</name>
    <message>
        <source>Decal images</source>
        <translation>Decal-Bilder</translation>
    </message>
    <message>
        <source>Image File…</source>
        <translation>Bilddatei…</translation>
    </message>
    <message>
        <source>Decal Image</source>
        <translation>Decal-Bild</translation>
    </message>
    <message>
        <source>Text…</source>
        <translation>Text…</translation>
    </message>
</context>
<context>
    <name>daub::DecalsPanel</name>
    <message>
        <source>Decals</source>
        <translation>Decals</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>How far it reaches, half in front of its centre and half behind</source>
        <translation>Wie weit es reicht, zur Hälfte vor und zur Hälfte hinter seiner Mitte</translation>
    </message>
    <message>
        <source>Raise Decal</source>
        <translation>Decal nach oben</translation>
    </message>
    <message>
        <source>Lower Decal</source>
        <translation>Decal nach unten</translation>
    </message>
    <message>
        <source>Duplicate Decal</source>
        <translation>Decal duplizieren</translation>
    </message>
    <message>
        <source>Merge into Pixels</source>
        <translation>In die Pixel einbetten</translation>
    </message>
    <message>
        <source>Remove Decal</source>
        <translation>Decal entfernen</translation>
    </message>
    <message>
        <source>Go through walls</source>
        <translation>Durch Wände gehen</translation>
    </message>
    <message>
        <source>Decal Through Walls</source>
        <translation>Decal durch Wände</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Its bumps are added to those under it</source>
        <translation>Ihre Erhebungen werden zu denen darunter addiert</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Has its own roughness</source>
        <translation>Hat eine eigene Rauheit</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>As a mesh of its own</source>
        <translation>Als eigenes Mesh</translation>
    </message>
    <message>
        <source>Decal as a Mesh</source>
        <translation>Decal als Mesh</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Stretches it. So does a corner that is dragged with Shift.</source>
        <translation>Streckt es, ebenso wie das Ziehen einer Ecke mit Umschalt.</translation>
    </message>
    <message>
        <source>Angle fade</source>
        <translation>Winkelauslauf</translation>
    </message>
    <message>
        <source>Fades it out where the surface turns away</source>
        <translation>Blendet es aus, wo sich die Fläche abwendet</translation>
    </message>
    <message>
        <source>Edit Text…</source>
        <translation>Text bearbeiten…</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>Text bearbeiten</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Flip Decal</source>
        <translation>Decal spiegeln</translation>
    </message>
    <message>
        <source>%1, on %2 copies</source>
        <translation>%1, auf %2 Kopien</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>It shines in its own colours, as a neon sign does. A decal that glows is a mesh.</source>
        <translation>Es leuchtet in seinen eigenen Farben, wie eine Leuchtreklame. Ein leuchtendes Decal ist ein Mesh.</translation>
    </message>
    <message>
        <source>No decals yet.
Stamp one with the Decal tool.</source>
        <translation>Noch keine Decals.
Stempeln Sie eines mit dem Decal-Werkzeug.</translation>
    </message>
    <message>
        <source>Depth, fade and flip</source>
        <translation>Tiefe, Ausblenden, Spiegeln</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Hides the bumps under it, as a poster does. A mesh always hides them.</source>
        <translation>Verdeckt das Relief darunter, wie ein Plakat. Ein Mesh verdeckt es immer.</translation>
    </message>
</context>
<context>
    <name>daub::EditsPanel</name>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Discard Edits</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Delete Edits</source>
        <translation>Änderungen löschen</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Edits: %L1</source>
        <translation>Änderungen: %L1</translation>
    </message>
</context>
<context>
    <name>daub::ExportCostMeter</name>
    <message>
        <source>Paint adds %1</source>
        <translation>Bemalung: +%1</translation>
    </message>
    <message>
        <source>Too large to export</source>
        <translation>Zu groß für den Export</translation>
    </message>
    <message>
        <source>Too large to bake</source>
        <translation>Zu groß zum Backen</translation>
    </message>
    <message>
        <source>Paint adds %1 baked</source>
        <translation>Malerei gebacken: +%1</translation>
    </message>
    <message>
        <source>Paint adds %1, with less detail</source>
        <translation>Die Bemalung fügt %1 hinzu, mit weniger Details</translation>
    </message>
</context>
<context>
    <name>daub::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Bemalung</translation>
    </message>
    <message>
        <source>Bake into textures</source>
        <translation>In Texturen backen</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Binary glTF (*.glb)</source>
        <translation>Binäres glTF (*.glb)</translation>
    </message>
    <message>
        <source>One file that any engine shows as it is.</source>
        <translation>Eine Datei, die jede Engine ohne Weiteres zeigt.</translation>
    </message>
    <message>
        <source>Too large to export: %1.</source>
        <translation>Zu groß für den Export: %1.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Any engine</source>
        <translation>Jede Engine</translation>
    </message>
    <message>
        <source>Keep as layers and masks</source>
        <translation>Als Ebenen und Masken behalten</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Shared between faces (smallest)</source>
        <translation>Zwischen Flächen geteilt (am kleinsten)</translation>
    </message>
    <message>
        <source>For each face, at full detail</source>
        <translation>Je Fläche, mit allen Details</translation>
    </message>
    <message>
        <source>For each face, large ones blurrier</source>
        <translation>Je Fläche, große unschärfer</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>As painted</source>
        <translation>Wie gemalt</translation>
    </message>
    <message>
        <source>As much as fits in memory</source>
        <translation>So viel, wie in den Speicher passt</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source> texels/m</source>
        <translation> Texel/m</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>For the textures that the paint adds</source>
        <translation>Für die Texturen, die die Bemalung hinzufügt</translation>
    </message>
    <message>
        <source>All decals as meshes</source>
        <translation>Alle Decals als Meshes</translation>
    </message>
    <message>
        <source>They are sharp at any size, and each image is stored once.</source>
        <translation>Sie sind in jeder Größe scharf, und jedes Bild wird nur einmal gespeichert.</translation>
    </message>
    <message>
        <source>Colour as JPEG</source>
        <translation>Farbe als JPEG</translation>
    </message>
    <message>
        <source>The file is smaller. It takes as much memory.</source>
        <translation>Die Datei wird kleiner. Sie braucht gleich viel Speicher.</translation>
    </message>
    <message>
        <source>Preview in the Viewport</source>
        <translation>Vorschau in der Ansicht</translation>
    </message>
    <message>
        <source>Far smaller, and it stays editable. A script for %1 is written beside it.</source>
        <translation>Viel kleiner und weiter bearbeitbar. Ein Skript für %1 wird daneben abgelegt.</translation>
    </message>
    <message>
        <source>Far smaller, and it stays editable. You must write the engine&apos;s shader yourself.</source>
        <translation>Viel kleiner und weiter bearbeitbar. Den Shader für die Engine müssen Sie selbst schreiben.</translation>
    </message>
    <message>
        <source>It cannot be exported like this: %1.</source>
        <translation>So lässt es sich nicht exportieren: %1.</translation>
    </message>
    <message>
        <source>Make It Fit: Shared Textures at %L1 texels/m</source>
        <translation>Passend machen: geteilte Texturen mit %L1 Texeln/m</translation>
    </message>
    <message>
        <source>That is a lot for a game. Under Detail it can be fitted to a memory limit, and paint that is not baked takes far less.</source>
        <translation>Das ist viel für ein Spiel. Unter „Detail“ lässt es sich an eine Speichergrenze anpassen, und ungebackene Malerei braucht weit weniger.</translation>
    </message>
    <message>
        <source>Paint that is kept as layers and masks takes far less, and stays sharp.</source>
        <translation>Farbe, die als Ebenen und Masken erhalten bleibt, braucht viel weniger und bleibt scharf.</translation>
    </message>
    <message>
        <source>If your engine is listed under &quot;For&quot;, choose it.</source>
        <translation>Steht Ihre Engine unter „Für“, wählen Sie sie.</translation>
    </message>
    <message>
        <source>At this density</source>
        <translation>Bei dieser Dichte</translation>
    </message>
    <message>
        <source>As painted, or less to fit in %1</source>
        <translation>Wie gemalt, oder weniger, damit es in %1 passt</translation>
    </message>
    <message>
        <source>That is at the lowest density. Allow it more memory.</source>
        <translation>Das gilt schon bei der niedrigsten Dichte. Erlauben Sie mehr Speicher.</translation>
    </message>
    <message>
        <source>Ordinary textures, which Godot compresses.</source>
        <translation>Gewöhnliche Texturen, die Godot komprimiert.</translation>
    </message>
    <message>
        <source>Far smaller, and it stays editable. Save it in your Godot project, and drag it into a scene.</source>
        <translation>Viel kleiner, und es bleibt bearbeitbar. Speichern Sie es in Ihrem Godot-Projekt und ziehen Sie es in eine Szene.</translation>
    </message>
    <message>
        <source>Layer maps</source>
        <translation>Karten der Ebenen</translation>
    </message>
    <message>
        <source>Larger maps are halved until they are no larger than this.</source>
        <translation>Größere Karten werden halbiert, bis sie nicht größer sind.</translation>
    </message>
    <message>
        <source>Up to %1 pixels</source>
        <translation>Bis %1 Pixel</translation>
    </message>
    <message>
        <source>None: each level has its own</source>
        <translation>Keiner: jedes Level hat eigene</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>Gemeinsamer Ordner</translation>
    </message>
    <message>
        <source>Levels that put their layers&apos; maps into one folder store them only once.</source>
        <translation>Level, die die Karten ihrer Ebenen in denselben Ordner legen, speichern sie nur einmal.</translation>
    </message>
    <message>
        <source>Shared Folder</source>
        <translation>Gemeinsamer Ordner</translation>
    </message>
    <message>
        <source>Up to %1 pixels, as usual</source>
        <translation>Bis %1 Pixel, wie üblich</translation>
    </message>
</context>
<context>
    <name>daub::Exporter</name>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>The level could not be exported.</source>
        <translation>Das Level konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>%1 wurde exportiert (%2).</translation>
    </message>
    <message>
        <source>Copy %1 together with %2.</source>
        <translation>Kopieren Sie %1 zusammen mit %2.</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>Expor&amp;t on Save</source>
        <translation>Beim Speichern e&amp;xportieren</translation>
    </message>
    <message>
        <source>The level could not be exported: %1.</source>
        <translation>Das Level konnte nicht exportiert werden: %1.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>This project is set to export to &quot;%1&quot;, and has not done so from here. Files of that name will be replaced.</source>
        <translation>Dieses Projekt soll nach „%1“ exportieren und hat das von hier aus noch nicht getan. Dateien dieses Namens werden ersetzt.</translation>
    </message>
</context>
<context>
    <name>daub::FileWatcher</name>
    <message>
        <source>&quot;%1&quot; has changed on disk.</source>
        <translation>„%1“ wurde auf dem Datenträger geändert.</translation>
    </message>
</context>
<context>
    <name>daub::FilesFeature</name>
    <message>
        <source>Autosave failed: %1.</source>
        <translation>Das automatische Sichern ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Recover Work</source>
        <translation>Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Daub was cut off with unsaved changes to &quot;%1&quot;. Recover them, as of %2?</source>
        <translation>Daub wurde mit ungespeicherten Änderungen an „%1“ abgebrochen. Den Stand vom %2 wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Später fragen</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Re&amp;import Level</source>
        <translation>Level neu &amp;importieren</translation>
    </message>
    <message>
        <source>Reimport &amp;From…</source>
        <translation>Neu importieren &amp;aus…</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Textures…</source>
        <translation>Fehlende &amp;Texturen suchen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Reimport Report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>Reimport</source>
        <translation>Neu importieren</translation>
    </message>
    <message>
        <source>This is the sample. Drag on it to paint, or bring a level of your own.</source>
        <translation>Dies ist das Beispiel. Ziehen Sie darauf, um zu malen, oder öffnen Sie ein eigenes Level.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>This is the backup of %1. Saving puts it in the place of &quot;%2&quot;.</source>
        <translation>Dies ist die Sicherung vom %1. Beim Speichern tritt sie an die Stelle von „%2“.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>This level&apos;s paint is kept in sidecar files, and some are missing.</source>
        <translation>Die Bemalung dieses Levels liegt in Begleitdateien, und einige fehlen.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>This level&apos;s textures are not all there. It lacks %1.</source>
        <translation>Diesem Level fehlen Texturen: %1.</translation>
    </message>
    <message>
        <source>Reimport A&amp;utomatically</source>
        <translation>Automatis&amp;ch neu importieren</translation>
    </message>
    <message>
        <source>Orp&amp;haned Paint</source>
        <translation>Ver&amp;waiste Bemalung</translation>
    </message>
</context>
<context>
    <name>daub::GoalsPanel</name>
    <message>
        <source>Spawn</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Move Spawn</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Adds one at the spawn. Or click on a floor with the audit tool.</source>
        <translation>Legt eines am Start an. Oder klicken Sie mit dem Prüfwerkzeug auf einen Boden.</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>Ziel entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Rename Goal</source>
        <translation>Ziel umbenennen</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Versperrt</translation>
    </message>
    <message>
        <source>Needs a jump</source>
        <translation>Braucht einen Sprung</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
</context>
<context>
    <name>daub::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Earliest state</source>
        <translation>Frühester Stand</translation>
    </message>
    <message>
        <source>Undo holds %1.</source>
        <translation>Der Verlauf belegt %1.</translation>
    </message>
</context>
<context>
    <name>daub::ImportDialog</name>
    <message>
        <source>Import Level</source>
        <translation>Level importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Triangles: %L1. Paint is measured in metres, so check the size before you start.</source>
        <translation>Dreiecke: %L1. Bemalung wird in Metern gemessen; prüfen Sie daher zuerst die Größe.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Metres in one of the file&apos;s units</source>
        <translation>Meter je Einheit der Datei</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 × %2 m, and %3 m high</source>
        <translation>%1 × %2 m, und %3 m hoch</translation>
    </message>
    <message>
        <source>That is smaller than a person. Is the scale right?</source>
        <translation>Das ist kleiner als ein Mensch. Stimmt der Maßstab?</translation>
    </message>
    <message>
        <source>That is taller than most buildings. Are the units and the up axis right?</source>
        <translation>Das ist höher als die meisten Gebäude. Stimmen Einheit und Hochachse?</translation>
    </message>
    <message>
        <source>Soft layer edges, as PoiBuilder shows them</source>
        <translation>Weiche Ebenenränder wie in PoiBuilder</translation>
    </message>
    <message>
        <source>Its shader softens a layer by its roughness. Its files do not say so.</source>
        <translation>Sein Shader macht eine Ebene je nach Rauheit weicher. In seinen Dateien steht das nicht.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source> texels/m</source>
        <translation> Texel/m</translation>
    </message>
    <message>
        <source>This level is very large, so a lower density than usual will keep it quick. You can change it later, in the project settings.</source>
        <translation>Dieses Level ist sehr groß; mit einer geringeren Dichte als üblich bleibt es flüssig. Sie können sie später in den Projekteinstellungen ändern.</translation>
    </message>
    <message>
        <source>Reimport From</source>
        <translation>Neu importieren aus</translation>
    </message>
    <message>
        <source>Reimport</source>
        <translation>Neu importieren</translation>
    </message>
    <message>
        <source>The level that you painted is %1 m across. Are the units right?</source>
        <translation>Das bemalte Level misst %1 m. Stimmen die Einheiten?</translation>
    </message>
</context>
<context>
    <name>daub::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Reorder Layers</source>
        <translation>Ebenen umordnen</translation>
    </message>
    <message>
        <source>%1: %2 layers</source>
        <translation>%1: %2 Ebenen</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>Ebene einblenden</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>Ebene sperren</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>Ebene entsperren</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Decals</source>
        <translation>Decals</translation>
    </message>
    <message>
        <source>The decals, ribbons and colour. Layers above this row lie over them.</source>
        <translation>Die Decals, Bänder und Farbe. Ebenen über dieser Zeile liegen darüber.</translation>
    </message>
</context>
<context>
    <name>daub::LayersPanel</name>
    <message>
        <source>No layers yet.
Add one below, or drop an image on the window.</source>
        <translation>Noch keine Ebenen.
Fügen Sie unten eine hinzu oder ziehen Sie ein Bild auf das Fenster.</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Ebene anheben</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Ebene senken</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Solo: Show Only the Active Layer</source>
        <translation>Solo: nur die aktive Ebene zeigen</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>Clear Layer</source>
        <translation>Ebene leeren</translation>
    </message>
    <message>
        <source>Saving the layer…</source>
        <translation>Ebene wird gespeichert…</translation>
    </message>
    <message>
        <source>The layer could not be saved.</source>
        <translation>Die Ebene konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the library, under Saved Layers.</source>
        <translation>„%1“ steht in der Bibliothek unter „Gespeicherte Ebenen“.</translation>
    </message>
    <message>
        <source>The layer&apos;s hand paint is cleared. Its rules and paths still paint it.</source>
        <translation>Die Handmalerei der Ebene ist gelöscht. Ihre Regeln und Pfade malen weiter.</translation>
    </message>
    <message>
        <source>Splat Map…</source>
        <translation>Splat-Map…</translation>
    </message>
    <message>
        <source>Add Layers From…</source>
        <translation>Ebenen hinzufügen aus…</translation>
    </message>
    <message>
        <source>Save to the Library</source>
        <translation>In der Bibliothek speichern</translation>
    </message>
</context>
<context>
    <name>daub::LibraryPanel</name>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Add a Folder of Images…</source>
        <translation>Ordner mit Bildern hinzufügen…</translation>
    </message>
    <message>
        <source>Forget This Folder</source>
        <translation>Diesen Ordner vergessen</translation>
    </message>
    <message>
        <source>Add a Folder of Images</source>
        <translation>Ordner mit Bildern hinzufügen</translation>
    </message>
    <message>
        <source>Built-in Decals</source>
        <translation>Mitgelieferte Decals</translation>
    </message>
    <message>
        <source>Drag it onto the level, the layers or the brush&apos;s tip</source>
        <translation>Auf das Level, die Ebenen oder die Pinselspitze ziehen</translation>
    </message>
    <message>
        <source>The folder %1 is not there.</source>
        <translation>Der Ordner %1 ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Die Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Built-in Materials</source>
        <translation>Mitgelieferte Materialien</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Saved Layers</source>
        <translation>Gespeicherte Ebenen</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>Drag it onto the level to add its layers and their rules</source>
        <translation>Auf das Level ziehen, um seine Ebenen mit ihren Regeln hinzuzufügen</translation>
    </message>
    <message>
        <source>Use as a Layer</source>
        <translation>Als Ebene verwenden</translation>
    </message>
    <message>
        <source>Use as a Decal</source>
        <translation>Als Decal verwenden</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>Ordner zeigen</translation>
    </message>
</context>
<context>
    <name>daub::LightControls</name>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>Level&apos;s lights</source>
        <translation>Lichter des Levels</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>The top of the dial is where the camera looks. A sky turns with its sun.</source>
        <translation>Oben auf der Scheibe ist die Blickrichtung der Kamera. Ein Himmel dreht sich mit seiner Sonne.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>An HDR or EXR panorama lights the level, and stands behind it</source>
        <translation>Ein HDR- oder EXR-Panorama beleuchtet das Level und steht dahinter</translation>
    </message>
    <message>
        <source>Choose a Sky</source>
        <translation>Himmel wählen</translation>
    </message>
    <message>
        <source>Use the Built-in Sky</source>
        <translation>Eingebauten Himmel verwenden</translation>
    </message>
    <message>
        <source>Show it behind the level</source>
        <translation>Hinter dem Level zeigen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>daub::MainWindow</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>That could not be done: %1.</source>
        <translation>Das ist nicht gelungen: %1.</translation>
    </message>
</context>
<context>
    <name>daub::Menus</name>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>daub::ObjectsPanel</name>
    <message>
        <source>Search objects</source>
        <translation>Objekte suchen</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles einblenden</translation>
    </message>
    <message>
        <source>Isolate the Selected</source>
        <translation>Auswahl isolieren</translation>
    </message>
    <message>
        <source>Hide the Selected</source>
        <translation>Auswahl ausblenden</translation>
    </message>
    <message>
        <source>Lock or Unlock the Selected</source>
        <translation>Auswahl sperren oder entsperren</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Which level of detail shows. All of them take what you paint on it.</source>
        <translation>Welche Detailstufe zu sehen ist. Alle erhalten, was Sie darauf malen.</translation>
    </message>
    <message>
        <source>LOD %1</source>
        <translation>LOD %1</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Kollisionskörper</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>What the selected objects are in the game. Colliders and markers are not drawn, so they take no paint and shield nothing. A marker does not stop the player.</source>
        <translation>Was die ausgewählten Objekte im Spiel sind. Kollisionskörper und Markierungen werden nicht gezeichnet, nehmen also keine Farbe an und schirmen nichts ab. Eine Markierung hält den Spieler nicht auf.</translation>
    </message>
    <message>
        <source>Changing the role…</source>
        <translation>Rolle wird geändert…</translation>
    </message>
    <message>
        <source>The role could not be changed.</source>
        <translation>Die Rolle ließ sich nicht ändern.</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>Keep this copy its own</source>
        <translation>Diese Kopie eigenständig halten</translation>
    </message>
    <message>
        <source>Paint All Copies leaves the selected objects out, and paints no others from them</source>
        <translation>„Alle Kopien bemalen“ lässt die gewählten Objekte aus und bemalt von ihnen aus keine anderen</translation>
    </message>
    <message>
        <source>Make a Copy Its Own</source>
        <translation>Kopie eigenständig machen</translation>
    </message>
    <message>
        <source>Join the Other Copies</source>
        <translation>Den anderen Kopien anschließen</translation>
    </message>
</context>
<context>
    <name>daub::ProbesPanel</name>
    <message>
        <source>Probes</source>
        <translation>Sonden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Delete Probe</source>
        <translation>Sonde löschen</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>The maximum distance; 0 for none</source>
        <translation>Die größte Entfernung; 0 für unbegrenzt</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Edit Probe</source>
        <translation>Sonde ändern</translation>
    </message>
    <message>
        <source>probes</source>
        <translation>Sonden</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>A clear way</source>
        <translation>Freier Weg</translation>
    </message>
    <message>
        <source>The audit reports a probe that does otherwise</source>
        <translation>Die Prüfung meldet eine Sonde, die davon abweicht</translation>
    </message>
    <message>
        <source>To the target</source>
        <translation>Bis zum Ziel</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>At twice the radius or less it is a sphere</source>
        <translation>Bis zum doppelten Radius ist sie eine Kugel</translation>
    </message>
    <message>
        <source>This is not what the probe expects</source>
        <translation>Das erwartet die Sonde nicht</translation>
    </message>
    <message>
        <source>Copy or Export</source>
        <translation>Kopieren oder exportieren</translation>
    </message>
</context>
<context>
    <name>daub::ProjectFiles</name>
    <message>
        <source>Courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Wiederherstellung läuft…</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Building the sample…</source>
        <translation>Das Beispiel wird erzeugt…</translation>
    </message>
    <message>
        <source>The sample could not be built.</source>
        <translation>Das Beispiel konnte nicht erzeugt werden.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Daub projects (*.daub)</source>
        <translation>Daub-Projekte (*.daub)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>Das Projekt konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>Open Alone</source>
        <translation>Allein öffnen</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Project Changed on Disk</source>
        <translation>Projekt wurde anderswo geändert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed outside this window at %2. If you replace it, that version becomes its newest backup.</source>
        <translation>„%1“ wurde am %2 außerhalb dieses Fensters geändert. Wenn Sie die Datei ersetzen, wird jene Fassung zur neuesten Sicherung.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source> (mine)</source>
        <translation> (meine)</translation>
    </message>
    <message>
        <source>All supported (*.daub %2 %3 %4);;Daub projects and their backups (%1);;Levels (%2);;Voxels (%3);;Scans (%4);;All files (*)</source>
        <translation>Alle unterstützten (*.daub %2 %3 %4);;Daub-Projekte und ihre Sicherungen (%1);;Level (%2);;Voxel (%3);;Scans (%4);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot; to the open voxels or scan, or open it alone?</source>
        <translation>„%1“ zu den offenen Voxeln oder dem Scan hinzufügen, oder allein öffnen?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzu</translation>
    </message>
</context>
<context>
    <name>daub::ProjectSettingsDialog</name>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source> texels/m</source>
        <translation> Texel/m</translation>
    </message>
    <message>
        <source>Smallest image</source>
        <translation>Kleinstes Bild</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Largest image</source>
        <translation>Größtes Bild</translation>
    </message>
    <message>
        <source>On export, a smaller face is resampled up, and a larger one is cut into pages.</source>
        <translation>Beim Export wird eine kleinere Fläche hochgerechnet und eine größere in Seiten geschnitten.</translation>
    </message>
    <message>
        <source>What is painted is resampled. Undo brings back any detail that this loses.</source>
        <translation>Was gemalt ist, wird umgerechnet. Rückgängig bringt alle Details zurück, die dabei verloren gehen.</translation>
    </message>
</context>
<context>
    <name>daub::RecentFilesMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
</context>
<context>
    <name>daub::ReimportPanel</name>
    <message>
        <source>Reimport Report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Paint of</source>
        <translation>Bemalung von</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How far the selected orphans look for a surface</source>
        <translation>Wie weit die gewählte verwaiste Bemalung nach einer Oberfläche sucht</translation>
    </message>
    <message>
        <source>Orphaned: it returns with its surface</source>
        <translation>Verwaist: kehrt mit ihrer Oberfläche zurück</translation>
    </message>
    <message>
        <source>Moved with its surface</source>
        <translation>Mit ihrer Oberfläche bewegt</translation>
    </message>
    <message>
        <source>Kept in place</source>
        <translation>An ihrem Platz geblieben</translation>
    </message>
    <message>
        <source>Attaching the paint…</source>
        <translation>Die Bemalung wird angeheftet…</translation>
    </message>
    <message>
        <source>The paint could not be attached.</source>
        <translation>Die Bemalung konnte nicht angeheftet werden.</translation>
    </message>
    <message>
        <source>No surface within the reach faces the same way.</source>
        <translation>Keine Oberfläche in Reichweite zeigt in dieselbe Richtung.</translation>
    </message>
    <message>
        <source>Attach Orphaned Paint</source>
        <translation>Verwaiste Bemalung anheften</translation>
    </message>
    <message>
        <source>Drop Orphaned Paint</source>
        <translation>Verwaiste Bemalung verwerfen</translation>
    </message>
    <message>
        <source>Faces&apos; area</source>
        <translation>Größe der Flächen</translation>
    </message>
    <message>
        <source>Faces that took the paint: %1.</source>
        <translation>Flächen, die die Bemalung übernommen haben: %1.</translation>
    </message>
</context>
<context>
    <name>daub::Reimporter</name>
    <message>
        <source>Reimport From</source>
        <translation>Neu importieren aus</translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation>Level (%1)</translation>
    </message>
    <message>
        <source>Reimporting %1…</source>
        <translation>%1 wird neu importiert…</translation>
    </message>
    <message>
        <source>The level could not be reimported.</source>
        <translation>Das Level konnte nicht neu importiert werden.</translation>
    </message>
    <message>
        <source>Reimport</source>
        <translation>Neu importieren</translation>
    </message>
    <message>
        <source>Folder with the Textures</source>
        <translation>Ordner mit den Texturen</translation>
    </message>
    <message>
        <source>Locate Textures</source>
        <translation>Texturen suchen</translation>
    </message>
    <message>
        <source>Folder with the Sidecar Files</source>
        <translation>Ordner mit den Begleitdateien</translation>
    </message>
    <message>
        <source>Locate Sidecars</source>
        <translation>Begleitdateien suchen</translation>
    </message>
    <message>
        <source>No missing texture was found in &quot;%1&quot;.</source>
        <translation>In „%1“ wurde keine fehlende Textur gefunden.</translation>
    </message>
    <message>
        <source>The file&apos;s own paint will take the place of what you have painted since opening it.</source>
        <translation>Die Bemalung der Datei tritt an die Stelle dessen, was Sie seit dem Öffnen gemalt haben.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The level could not be reimported: %1.</source>
        <translation>Das Level konnte nicht neu importiert werden: %1.</translation>
    </message>
    <message>
        <source>Reimported %1.</source>
        <translation>%1 wurde neu importiert.</translation>
    </message>
</context>
<context>
    <name>daub::ScanFiles</name>
    <message>
        <source>Open Scan</source>
        <translation>Scan öffnen</translation>
    </message>
    <message>
        <source>Scans (%1);;All files (*)</source>
        <translation>Scans (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The scan could not be opened.</source>
        <translation>Der Scan konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>This project&apos;s scan cannot be shown. %1.</source>
        <translation>Der Scan dieses Projekts kann nicht gezeigt werden. %1.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
</context>
<context>
    <name>daub::SceneView</name>
    <message>
        <source>The view may be wrong: %1.</source>
        <translation>Die Ansicht kann fehlerhaft sein: %1.</translation>
    </message>
    <message>
        <source>The graphics card is out of memory, so the view is coarser. The project and its exports keep their detail.</source>
        <translation>Der Speicher der Grafikkarte ist voll, daher ist die Ansicht gröber. Das Projekt und seine Exporte behalten alle Details.</translation>
    </message>
    <message>
        <source>the graphics driver keeps restarting</source>
        <translation>der Grafiktreiber startet immer wieder neu</translation>
    </message>
    <message>
        <source>The view cannot be drawn: %1.</source>
        <translation>Die Ansicht kann nicht gezeichnet werden: %1.</translation>
    </message>
    <message>
        <source>The scan cannot be drawn: %1.</source>
        <translation>Der Scan kann nicht gezeichnet werden: %1.</translation>
    </message>
</context>
<context>
    <name>daub::StatusBar</name>
    <message>
        <source>%L1 texels/m</source>
        <translation>%L1 Texel/m</translation>
    </message>
    <message>
        <source>Height %L1 m</source>
        <translation>Höhe %L1 m</translation>
    </message>
    <message>
        <source>The texture memory that the paint adds in the engine, with the settings of the last export</source>
        <translation>Der Texturspeicher, den die Bemalung in der Engine hinzufügt, mit den Einstellungen des letzten Exports</translation>
    </message>
    <message>
        <source>Middle drag pans, with Shift it orbits · Right drag + WASD flies</source>
        <translation>Mittlere Taste verschiebt, mit Umschalt umkreist sie · Rechte Taste + WASD fliegt</translation>
    </message>
</context>
<context>
    <name>daub::SwitchDelegate</name>
    <message>
        <source>Hide or show (Space)</source>
        <translation>Aus- oder einblenden (Leertaste)</translation>
    </message>
    <message>
        <source>Lock or unlock (Shift+Space)</source>
        <translation>Sperren oder entsperren (Umschalt+Leertaste)</translation>
    </message>
</context>
<context>
    <name>daub::TextureMenu</name>
    <message>
        <source>Image File…</source>
        <translation>Bilddatei…</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Bild wählen</translation>
    </message>
</context>
<context>
    <name>daub::TextureReloader</name>
    <message>
        <source>A texture could not be reloaded: %1.</source>
        <translation>Eine Textur konnte nicht neu geladen werden: %1.</translation>
    </message>
    <message>
        <source>Reload Texture</source>
        <translation>Textur neu laden</translation>
    </message>
</context>
<context>
    <name>daub::ToolBox</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>daub::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Ansichtsfenster</translation>
    </message>
</context>
<context>
    <name>daub::VoxelFiles</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 neu geladen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is gone, so the project&apos;s own copy of the voxels is used.</source>
        <translation>„%1“ fehlt, daher wird die Kopie der Voxel im Projekt verwendet.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Open Voxels</source>
        <translation>Voxel öffnen</translation>
    </message>
    <message>
        <source>The open voxels have edits. Repeat them on &quot;%1&quot;, with the same placement?</source>
        <translation>Die geöffneten Voxel haben Änderungen. Sollen sie auf „%1“ wiederholt werden, mit derselben Lage?</translation>
    </message>
    <message>
        <source>Keep Edits</source>
        <translation>Änderungen behalten</translation>
    </message>
    <message>
        <source>Discard Edits</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>The scan must be placed in the same way, to line up with these voxels.</source>
        <translation>Der Scan muss ebenso platziert werden, damit er zu diesen Voxeln passt.</translation>
    </message>
    <message>
        <source>Copy the splat-transform Command</source>
        <translation>splat-transform-Befehl kopieren</translation>
    </message>
</context>
<context>
    <name>daub::VoxelsPanel</name>
    <message>
        <source>This grid is too large for the GPU, so it shows %1 times coarser. Probes stay exact.</source>
        <translation>Dieses Gitter ist zu groß für die GPU und erscheint daher %1-mal gröber. Sonden bleiben exakt.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Erzeugen…</translation>
    </message>
    <message>
        <source>Reload Voxels</source>
        <translation>Voxel neu laden</translation>
    </message>
    <message>
        <source>Remove Voxels</source>
        <translation>Voxel entfernen</translation>
    </message>
    <message>
        <source>Show voxels</source>
        <translation>Voxel zeigen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Deckend</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Durchscheinend</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Röntgen</translation>
    </message>
    <message>
        <source>Clipping box</source>
        <translation>Schnittquader</translation>
    </message>
    <message>
        <source>Drag its sides with the probe tool</source>
        <translation>Seine Seiten lassen sich mit der Sonde ziehen</translation>
    </message>
    <message>
        <source>Colour by height</source>
        <translation>Nach Höhe färben</translation>
    </message>
    <message>
        <source>Grid bounds</source>
        <translation>Gittergrenzen</translation>
    </message>
    <message>
        <source>Place Voxels</source>
        <translation>Voxel platzieren</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Turn 180° about Z</source>
        <translation>Um 180° um Z drehen</translation>
    </message>
    <message>
        <source>A version 1.0 file is in its splat&apos;s space, and needs this to be in the engine&apos;s.</source>
        <translation>Eine Datei der Version 1.0 liegt im Raum ihres Splats und kommt erst so in den der Engine.</translation>
    </message>
    <message>
        <source>Built from the level</source>
        <translation>Aus dem Level erzeugt</translation>
    </message>
    <message>
        <source>Version %1, %2 in memory</source>
        <translation>Version %1, %2 im Speicher</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 voxels of %L4 m</source>
        <translation>%1 × %2 × %3 Voxel zu %L4 m</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>As Voxels…</source>
        <translation>Als Voxel…</translation>
    </message>
    <message>
        <source>As a Collision Mesh…</source>
        <translation>Als Kollisionsmesh…</translation>
    </message>
    <message>
        <source>Export Voxels</source>
        <translation>Voxel exportieren</translation>
    </message>
    <message>
        <source>Show scan</source>
        <translation>Scan zeigen</translation>
    </message>
    <message>
        <source>Scan…</source>
        <translation>Scan…</translation>
    </message>
    <message>
        <source>Opens the Gaussian splats that the voxels were made from</source>
        <translation>Öffnet die Gaussian Splats, aus denen die Voxel entstanden sind</translation>
    </message>
    <message>
        <source>Remove Scan</source>
        <translation>Scan entfernen</translation>
    </message>
    <message>
        <source>%L1 splats</source>
        <translation>%L1 Splats</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Er ist nicht lesbar.</translation>
    </message>
    <message>
        <source>No voxels yet. Open the .voxel.json that splat-transform wrote, or build them from the level or a scan.</source>
        <translation>Noch keine Voxel. Öffnen Sie die .voxel.json von splat-transform oder erzeugen Sie sie aus dem Level oder einem Scan.</translation>
    </message>
    <message>
        <source>Built from a scan</source>
        <translation>Aus einem Scan erzeugt</translation>
    </message>
</context>
<context>
    <name>daub::WalkMode</name>
    <message>
        <source>the project holds no voxels</source>
        <translation>das Projekt enthält keine Voxel</translation>
    </message>
    <message>
        <source>Cannot walk: %1.</source>
        <translation>Gehen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>You fell out of the level, and are back where you started.</source>
        <translation>Sie sind aus dem Level gefallen und stehen wieder am Ausgangspunkt.</translation>
    </message>
    <message>
        <source>WASD walks · Drag to look around · Shift runs · Esc stops</source>
        <translation>WASD geht · Ziehen zum Umsehen · Umschalt rennt · Esc beendet</translation>
    </message>
    <message>
        <source>WASD walks · Space jumps · Drag to look around · Shift runs · Esc stops</source>
        <translation>WASD geht · Leertaste springt · Ziehen schaut umher · Umschalt rennt · Esc beendet</translation>
    </message>
    <message>
        <source>There is no floor here. Collision is off until you fit over one again.</source>
        <translation>Hier fehlt der Boden. Die Kollision ist aus, bis wieder Platz über einem Boden ist.</translation>
    </message>
</context>
<context>
    <name>daub::WarningsPanel</name>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Clear Warnings</source>
        <translation>Warnungen leeren</translation>
    </message>
</context>
</TS>
