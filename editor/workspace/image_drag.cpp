#include "editor/workspace/image_drag.h"

#include "editor/workspace/file_choosers.h"

#include <QDropEvent>
#include <QTimer>
#include <QWidget>
#include <Qt>

namespace daub {

namespace {

struct ImageDrag : QMimeData {
    MaterialSource source;
};

class DropFilter : public QObject {
public:
    DropFilter(QWidget& widget, std::function<void(const Layer&, QPointF)> take)
        : QObject(&widget), m_take(std::move(take))
    {
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        auto* drop = dynamic_cast<QDropEvent*>(event);
        const auto* drag = drop ? dynamic_cast<const ImageDrag*>(drop->mimeData()) : nullptr;
        if (!drag)
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        // Reading the file may show a dialog, which must wait until the drag is over.
        if (event->type() == QEvent::Drop)
            QTimer::singleShot(0, this, [this, source = drag->source, position = drop->position()] {
                if (const std::optional<Layer> material = source())
                    m_take(*material, position);
            });
        return true;
    }

private:
    std::function<void(const Layer&, QPointF)> m_take;
};

} // namespace

QMimeData* makeImageDrag(const MaterialSource& source)
{
    auto* drag = new ImageDrag;
    drag->source = source;
    drag->setData("application/x-daub-image", {});
    return drag;
}

void acceptImageDrops(QWidget& widget, std::function<void(const Layer&, QPointF)> take)
{
    widget.setAcceptDrops(true);
    widget.installEventFilter(new DropFilter(widget, std::move(take)));
}

} // namespace daub
