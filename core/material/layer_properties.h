#pragma once

#include "core/material/layer.h"

#include <span>
#include <variant>

namespace daub {

/// One thing that can be set on a layer's material. Projects, scripts, exported records and the editor's form all
/// follow from these.
struct LayerProperty {
    struct Number {
        enum class Unit { Share, Factor, Metres, Degrees };

        double Layer::* member;
        double min = 0;
        double max = 1;
        Unit unit = Unit::Share;
    };
    struct Color {
        glm::dvec4 Layer::* member;
    };
    struct Image {
        TexturePtr Layer::* member;
    };
    struct Channel {
        ChannelMap Layer::* member;
    };
    struct Pair {
        glm::dvec2 Layer::* member;
    };
    struct Choice {
        std::size_t (*get)(const Layer&);
        void (*set)(Layer&, std::size_t);
        std::span<const char* const> names; ///< As projects and scripts spell them.
        std::vector<const char*> labels;
    };
    /// Where the editor's form shows it.
    enum class Page { None, Look, Tiling, Maps };
    /// When an exported record holds it.
    enum class Recorded { Never, Always, UnlessDefault };

    const char* key; ///< In projects and scripts.
    std::variant<Number, Color, Image, Channel, Pair, Choice> type;
    Page page;
    // All labels and tips are in English, for Tr::tr.
    const char* label = "";
    const char* toolTip = "";
    Recorded recorded = Recorded::Never;
    const char* recordKey = key;

    bool isDefaultIn(const Layer& layer) const;
    bool isRecordedFor(const Layer& layer) const
    {
        return recorded == Recorded::Always || (recorded == Recorded::UnlessDefault && !isDefaultIn(layer));
    }
};

/// In the order of the editor's form.
const std::vector<LayerProperty>& layerProperties();

} // namespace daub
