#pragma once

#include "core/base/json.h"
#include "core/image/texture.h"

namespace daub {

/// The text of a text decal. The decal also keeps the drawn image, so the font is needed only to change the text.
struct Lettering {
    static constexpr int maxCharacters = 1000;

    QString text; ///< The lines are centred.
    QString font; ///< A font family. Empty for the system's default.
    bool isBold = false;
    bool isItalic = false;

    bool operator==(const Lettering&) const = default;
};

bool isFontInstalled(const QString& family);
/// The letters of the text that no installed font has, each once. They are drawn as empty boxes.
QStringList missingLetters(const Lettering& lettering);

/// Draws white text on a transparent ground, with a narrow margin. Needs a QGuiApplication. Throws if nothing shows.
TexturePtr drawLettering(const Lettering& lettering);

// The JSON form of lettering, shared by projects and paint scripts.
inline constexpr std::array letteringKeys{"text", "font", "bold", "italic"};
Json letteringToJson(const Lettering& lettering);
/// What `field` leaves out is taken from `lettering`.
Lettering letteringFromJson(const JsonField& field, const Lettering& lettering = {});

} // namespace daub
