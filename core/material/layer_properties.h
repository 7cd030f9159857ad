#pragma once

#include "core/material/layer.h"

#include <span>
#include <variant>

namespace daub {

/// Describes one setting of a layer's material. Projects, scripts, exported records and the editor's form are all
/// driven by the table of these.
struct LayerProperty {
    struct Number {
        enum class Unit { Share, Factor, Metres, Degrees, Strength };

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
        double min = -1e6;
        double max = 1e6;
    };
    struct Flag {
        bool Layer::* member;
    };
    struct Channels {
        LayerChannels Layer::* member;
    };
    struct Choice {
        std::size_t (*get)(const Layer&);
        void (*set)(Layer&, std::size_t);
        std::span<const char* const> names; ///< The choices' names in projects and scripts.
        std::vector<const char*> labels;
    };
    /// The page of the editor's form that shows the property.
    enum class Page { None, Look, Effects, Tiling, Maps };
    /// When the property is written to a layer's exported record.
    enum class Recorded { Never, Always, UnlessDefault };

    const char* key; ///< The property's JSON key in projects and scripts.
    std::variant<Number, Color, Image, Channel, Pair, Flag, Channels, Choice> type;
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

/// The table of all layer properties, in the order of the editor's form.
const std::vector<LayerProperty>& layerProperties();

} // namespace daub
