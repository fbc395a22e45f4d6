//! What makes a PDF accessible: the structure tree, the bookmarks and the metadata.

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary, text_string};

use crate::display::{Bookmark, Page, Role};

/// A role on a page, with the number of its marked content or else with its children.
pub struct Element {
    pub role: Role,
    pub mark: Option<u32>,
    pub children: Vec<Self>,
}

pub fn tag(role: &Role) -> &'static str {
    match role {
        Role::Title => "H1",
        Role::Heading => "H2",
        Role::Paragraph => "P",
        Role::Figure(_) => "Figure",
        Role::Table => "Table",
        Role::Row => "TR",
        Role::HeaderCell => "TH",
        Role::Cell => "TD",
    }
}

/// Adds the tree, with one section for each page, and returns its root.
pub fn add_tree(
    pdf: &mut Document,
    pages: &[Page],
    page_ids: &[ObjectId],
    elements: &[Vec<Element>],
) -> ObjectId {
    let (root, document) = (pdf.new_object_id(), pdf.new_object_id());
    let (mut sections, mut parents) = (Vec::<Object>::new(), Vec::<Object>::new());
    for (number, ((page, &page_id), elements)) in
        (0_i64..).zip(pages.iter().zip(page_ids).zip(elements))
    {
        let section = pdf.new_object_id();
        let mut owners = Vec::new();
        let children: Vec<Object> = elements
            .iter()
            .map(|element| add_element(pdf, element, section, page_id, &mut owners))
            .collect();
        pdf.set_object(section, dictionary! { "S" => "Sect", "P" => document, "Lang" => text_string(&page.language), "K" => children });
        sections.push(section.into());
        parents.extend([number.into(), owners.into()]);
    }
    pdf.set_object(document, dictionary! { "S" => "Document", "P" => root, "K" => sections });
    let parent_tree = pdf.add_object(dictionary! { "Nums" => parents });
    pdf.set_object(
        root,
        dictionary! { "Type" => "StructTreeRoot", "K" => document, "ParentTree" => parent_tree },
    );
    root
}

/// `owners` gathers the element of each marked content, in the order of their numbers.
fn add_element(
    pdf: &mut Document,
    element: &Element,
    parent: ObjectId,
    page: ObjectId,
    owners: &mut Vec<Object>,
) -> Object {
    let id = pdf.new_object_id();
    let mut entry = dictionary! { "S" => tag(&element.role), "P" => parent, "Pg" => page };
    match element.mark {
        Some(mark) => {
            owners.push(id.into());
            entry.set("K", mark);
        }
        None => entry.set(
            "K",
            element
                .children
                .iter()
                .map(|child| add_element(pdf, child, id, page, owners))
                .collect::<Vec<_>>(),
        ),
    }
    match &element.role {
        Role::Figure(alt) => entry.set("Alt", text_string(alt)),
        Role::HeaderCell => entry.set("A", dictionary! { "O" => "Table", "Scope" => "Column" }),
        _ => {}
    }
    pdf.set_object(id, entry);
    id.into()
}

/// Adds the bookmarks, if there are any, and returns their root.
pub fn add_outline(pdf: &mut Document, pages: &[Page], page_ids: &[ObjectId]) -> Option<ObjectId> {
    let marked = pages
        .iter()
        .zip(page_ids)
        .flat_map(|(page, &id)| page.bookmarks.iter().map(move |bookmark| (bookmark, id)));
    let marked: Vec<(&Bookmark, ObjectId)> = marked.collect();
    let families: Vec<_> = marked.chunk_by(|_, (next, _)| next.is_nested).collect();
    let root = (!families.is_empty()).then(|| pdf.new_object_id())?;
    let mut entry = dictionary! { "Type" => "Outlines" };
    add_children(pdf, root, &mut entry, &families);
    pdf.set_object(root, entry);
    Some(root)
}

/// Each family is a bookmark and those nested under it.
fn add_children(
    pdf: &mut Document,
    parent: ObjectId,
    entry: &mut Dictionary,
    families: &[&[(&Bookmark, ObjectId)]],
) {
    let ids: Vec<ObjectId> = families.iter().map(|_| pdf.new_object_id()).collect();
    let (Some(&first), Some(&last)) = (ids.first(), ids.last()) else { return };
    let is_root = entry.has(b"Type");
    // A negative count shows an entry closed.
    entry.extend(&dictionary! { "First" => first, "Last" => last, "Count" => ids.len() as i64 * if is_root { 1 } else { -1 } });
    for (index, family) in families.iter().enumerate() {
        let (bookmark, page) = family[0];
        let mut child = dictionary! { "Title" => text_string(&bookmark.title), "Parent" => parent, "Dest" => vec![page.into(), "Fit".into()] };
        for (key, neighbour) in [("Prev", index.checked_sub(1)), ("Next", Some(index + 1))] {
            neighbour
                .and_then(|neighbour| ids.get(neighbour))
                .into_iter()
                .for_each(|&id| child.set(key, id));
        }
        add_children(pdf, ids[index], &mut child, &family[1..].chunks(1).collect::<Vec<_>>());
        pdf.set_object(ids[index], child);
    }
}

/// XMP metadata that gives the title and claims PDF/UA-1.
pub fn metadata(title: &str) -> Stream {
    let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let packet = format!(
        "<?xpacket begin=\"\u{feff}\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\
         <x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\
         <rdf:Description rdf:about=\"\" xmlns:dc=\"http://purl.org/dc/elements/1.1/\" \
         xmlns:pdfuaid=\"http://www.aiim.org/pdfua/ns/id/\">\
         <dc:title><rdf:Alt><rdf:li xml:lang=\"x-default\">{title}</rdf:li></rdf:Alt></dc:title>\
         <pdfuaid:part>1</pdfuaid:part></rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end=\"r\"?>"
    );
    Stream::new(dictionary! { "Type" => "Metadata", "Subtype" => "XML" }, packet.into_bytes())
}
