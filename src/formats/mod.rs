//! Bytes and text in, bytes and text out. Nothing here touches a file.
