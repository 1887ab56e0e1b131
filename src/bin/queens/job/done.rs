//! A job whose output is there from the start.

use std::marker::PhantomData;
use std::task::Poll;

use super::budget::Budget;
use super::work::Job;

pub struct Done<Output, Progress>(Option<Output>, PhantomData<Progress>);

impl<Output, Progress> Done<Output, Progress> {
    pub fn new(output: Output) -> Self {
        Self(Some(output), PhantomData)
    }
}

impl<Output: Send + 'static, Progress: Send + 'static> Job for Done<Output, Progress> {
    type Output = Output;
    type Progress = Progress;

    fn advance(&mut self, _: &mut Budget) -> Poll<Output> {
        self.0.take().map_or(Poll::Pending, Poll::Ready)
    }
}
