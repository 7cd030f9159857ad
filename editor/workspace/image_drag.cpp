#include "editor/workspace/image_drag.h"

#include "editor/workspace/file_choosers.h"

#include <QDropEvent>
#include <QTimer>
#include <QWidget>
#include <Qt>

namespace daub {

namespace {

struct ImageDrag : QMimeData {
    LibraryImage image;
};

class DropFilter : public QObject {
public:
    DropFilter(QWidget& widget, std::function<void(const TexturePtr&, QPointF)> take)
        : QObject(&widget), m_widget(widget), m_take(std::move(take))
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
            QTimer::singleShot(0, this, [this, image = drag->image, position = drop->position()] {
                if (const TexturePtr texture = image.open(m_widget.window()))
                    m_take(texture, position);
            });
        return true;
    }

private:
    QWidget& m_widget;
    std::function<void(const TexturePtr&, QPointF)> m_take;
};

} // namespace

TexturePtr LibraryImage::open(QWidget* window) const
{
    return texture ? texture : openImage(window, path);
}

QMimeData* makeImageDrag(const LibraryImage& image)
{
    auto* drag = new ImageDrag;
    drag->image = image;
    drag->setData("application/x-daub-image", {});
    return drag;
}

void acceptImageDrops(QWidget& widget, std::function<void(const TexturePtr&, QPointF)> take)
{
    widget.setAcceptDrops(true);
    widget.installEventFilter(new DropFilter(widget, std::move(take)));
}

} // namespace daub
