#pragma once

#include "core/base/json.h"
#include "core/image/texture.h"

namespace daub {

/// The words of a text decal. The decal keeps their image too, so only changing them needs the font.
struct Lettering {
    static constexpr int maxCharacters = 1000;

    QString text; ///< Its lines are centred.
    QString font; ///< A family. Empty for the system's usual one.
    bool isBold = false;
    bool isItalic = false;

    bool operator==(const Lettering&) const = default;
};

bool isFontInstalled(const QString& family);
/// The letters of the text that no installed font has, each once. They are drawn as empty boxes.
QStringList missingLetters(const Lettering& lettering);

/// White on nothing, with a narrow margin. It needs a QGuiApplication, and throws if the text draws nothing.
TexturePtr drawLettering(const Lettering& lettering);

// As projects and paint scripts both spell it.
inline constexpr std::array letteringKeys{"text", "font", "bold", "italic"};
Json letteringToJson(const Lettering& lettering);
/// What `field` leaves out is taken from `lettering`.
Lettering letteringFromJson(const JsonField& field, const Lettering& lettering = {});

} // namespace daub
