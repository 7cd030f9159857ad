#pragma once

#include "core/script/paint_script.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

namespace daub {

/// A document that runs paint scripts, with `quadrants` as sign.png beside them.
class Scripted : public Document {
public:
    explicit Scripted(const Project& project = twoFloors()) : Document(project)
    {
        scratch.write("sign.png", quadrants()->bytes);
        if (paint().layers.empty())
            addLayerTo(*this);
    }

    void run(const QByteArray& actions)
    {
        Warnings warnings;
        applyPaintScript(*this, scratch.write("script.json", R"({"actions": [)" + actions + "]}"), warnings);
        QCOMPARE(warnings, Warnings());
    }
    int weightAt(glm::dvec3 point, int layer = 0) const
    {
        return daub::weightAt(project(), paint().layers.at(layer).id, point);
    }
    Rgba8 decalAt(glm::dvec3 point) const { return decalColorAt(project(), point); }

    Scratch scratch;
};

} // namespace daub
